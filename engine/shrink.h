#pragma once

#include "engine/search.h"

namespace gridcheck {

struct ShrinkOptions {
  std::uint64_t seed = 0;
  /// Its deadline ends the shrinking; its `first` is not used.
  SearchOptions search;
  /// The most cases in each fresh search of smaller sizes.
  std::uint64_t most_fresh_cases = 0;
  /// So many cases of the enumeration are known to pass.
  std::uint64_t listed_passed = 0;
};

struct Shrunk {
  Failure failure;
  /// Every legal case with fewer cells was tried and passed.
  bool minimal = false;
};

/// Goes to a fixed point, or as far as the deadline allows. Any kind of failure on a smaller input will do.
Shrunk shrink(const Trial& trial, Failure failure, const ShrinkOptions& options);

}  // namespace gridcheck
