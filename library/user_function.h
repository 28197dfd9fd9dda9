#pragma once

#include <gridcheck/function.h>

#include "problems/subject.h"

namespace gridcheck {

/// The problem with a limit on every side. Throws Error if it has no rule.
ProblemPtr load_for_function(const std::string& problem);

/// Throws Error if the function takes no K but the problem reads one, or the other way round.
SubjectPtr subject_for(const detail::Function& function, const Problem& problem);

}  // namespace gridcheck
