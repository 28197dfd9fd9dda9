#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace gridcheck {

/// The states of a profile sweep, counted or foreseen.
struct ProfileCensus {
  /// Among the even layers, and among the odd ones.
  std::array<double, 2> most_states{};
  double all_states = 0;
  /// No count is longer.
  double count_bits = 0;

  void add_layer(std::int64_t layer, double states) {
    most_states[layer % 2] = std::max(most_states[layer % 2], states);
    all_states += states;
  }
};

}  // namespace gridcheck
