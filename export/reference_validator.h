#pragma once

#include "export/package.h"

// With no rule, only the reference knows the answer, so a validator that holds a guarantee on it runs a copy.
namespace gridcheck {

/// Whether the guarantee speaks of the number that stands for no answer, as `answer != -1` does. Any other
/// holds where there is no answer.
bool names_none(const Expression& guarantee, const Problem& problem);

/// A program's folder, with `build` and `run` scripts. `reference` is the accepted submission.
FileTexts reference_validator(const Problem& problem, const FileTexts& reference, bool pypy);

}  // namespace gridcheck
