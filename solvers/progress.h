#pragma once

#include <cstdint>
#include <string_view>

#include "problems/problem.h"

namespace gridcheck {

/// How far a solver has come with a case.
struct Progress {
  /// Of its work; 0 if that cannot be told.
  double share = 0;
  /// What it has been through, for when no time can be told, and the word for one of them.
  std::uint64_t count = 0;
  std::string_view noun;
  std::string_view stage = "solving";
  /// Of the steps after which it gives up.
  double share_of_steps = 0;
};

/// The share of a sweep's work that lies in its first `part`, which is between 0 and 1.
double share_of_a_sweep(const Case& instance, double part);

}  // namespace gridcheck
