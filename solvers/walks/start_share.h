#pragma once

#include "problems/walks/rule.h"

namespace gridcheck {

/// The progress of a rule with no moves, whose starts are tried in the order of their ranges. These often
/// shrink as others rise, so the starts before one are estimated from random descents (Knuth, 1975).
class StartShare {
 public:
  explicit StartShare(const Case& instance) : instance_(instance) {}

  /// Estimated anew only every so many calls. 0 before that, and if the ranges are slow to evaluate.
  double before(std::span<const std::int64_t> start);

 private:
  std::optional<double> estimate(std::span<const std::int64_t> start) const;

  const Case& instance_;
  std::int64_t calls_ = 0;
  std::optional<double> share_ = 0;
};

}  // namespace gridcheck
