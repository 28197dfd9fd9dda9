#pragma once

#include <optional>

#include "problems/table.h"

namespace gridcheck {

/// Sums over the top-left boxes of a rectangular table: of its cells, or of 1 for each that equals `counted`.
class PrefixSums {
 public:
  PrefixSums() = default;
  /// Stays empty if its sums might overflow.
  PrefixSums(const Table& table, std::optional<std::int64_t> counted);

  static double bytes_for(const Table& table) {
    return 8.0 * static_cast<double>((table.rows() + 1) * (table.width(0) + 1));
  }

  bool empty() const { return sums_.empty(); }
  double bytes() const { return 8.0 * static_cast<double>(sums_.size()); }

  /// Of a box on the table, its corners included.
  std::int64_t over(std::int64_t top, std::int64_t left, std::int64_t bottom, std::int64_t right) const {
    const std::int64_t* above = sums_.data() + top * stride_;
    const std::int64_t* below = sums_.data() + (bottom + 1) * stride_;
    return below[right + 1] - above[right + 1] - below[left] + above[left];
  }

 private:
  std::int64_t stride_ = 0;
  std::vector<std::int64_t> sums_;
};

}  // namespace gridcheck
