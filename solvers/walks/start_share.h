#pragma once

#include "problems/walks/rule.h"
#include "support/machine.h"

namespace gridcheck {

/// Starts are tried in the order of their ranges. These often shrink as others rise, so the share before one
/// is estimated from random descents (Knuth, 1975). Nothing if the ranges are at fault, or slow to evaluate.
std::optional<double> share_of_starts_before(const Case& instance, std::span<const std::int64_t> start);

/// The progress of a rule with no moves. An estimate takes a millisecond, so a short run makes none.
class StartShare {
 public:
  explicit StartShare(const Case& instance) : instance_(instance) {}

  double before(std::span<const std::int64_t> start) {
    constexpr double kSecondsBetweenEstimates = 0.1;
    if (share_ && now() > estimated_at_ + kSecondsBetweenEstimates) {
      share_ = share_of_starts_before(instance_, start);
      estimated_at_ = now();
    }
    return share_.value_or(0);
  }

 private:
  const Case& instance_;
  double estimated_at_ = now();
  std::optional<double> share_ = 0;
};

}  // namespace gridcheck
