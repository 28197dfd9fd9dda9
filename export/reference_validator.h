#pragma once

#include "export/package.h"

// With no rule, only the reference knows the answer, so a validator that holds a guarantee on it runs a copy.
namespace gridcheck {

/// A program's folder, with `build` and `run` scripts. `reference` is the accepted submission.
FileTexts reference_validator(const Problem& problem, const FileTexts& reference, bool pypy);

}  // namespace gridcheck
