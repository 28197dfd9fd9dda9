#pragma once

#include "solvers/solver.h"
#include "solvers/walks/positions.h"

namespace gridcheck {

/// What a solver keeps to the end of its run, at the least, beside the numbering of its positions.
struct Footprint {
  double bytes_a_position = 0;
  double bytes_a_move = 0;
};

/// Counts the positions that a walk can reach, in an eighth of the budget. It may miss some, but counts none
/// twice. Throws TooLarge as soon as those found cannot fit.
double survey_positions(const Case& instance, const SolveOptions& options, const Positions& numbering,
                        const Footprint& footprint);

}  // namespace gridcheck
