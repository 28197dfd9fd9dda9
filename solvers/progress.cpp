#include "solvers/progress.h"

#include <cmath>

#include "solvers/solver.h"

namespace gridcheck {

double share_of_a_sweep(const Case& instance, double part) {
  if (!counts_exactly(*instance.problem)) return part;
  // An exact count gains digits as it goes. On about so many cells, adding them is half of the work.
  constexpr double kCellsOfLongCounts = 10'000;
  const auto cells = static_cast<double>(instance.board.cells());
  return part * std::lerp(1.0, part, cells / (cells + kCellsOfLongCounts));
}

}  // namespace gridcheck
