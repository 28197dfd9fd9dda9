#pragma once

#include "problems/walks/rule.h"

namespace gridcheck {

/// The progress of a rule with no moves, whose starts are tried in the order of their ranges. These often
/// shrink as others rise, so the starts before one are estimated from random descents (Knuth, 1975).
class StartShare {
 public:
  explicit StartShare(const Case& instance) : instance_(instance) {}

  /// 0 until it has been asked so often that the descents add little to the time, and if a range is at fault.
  double before(std::span<const std::int64_t> start);

 private:
  /// The value of each range in turn, as far as a descent came.
  using Choices = std::vector<std::int64_t>;

  struct Descent {
    Choices choices;
    /// How many starts it stands for; once sorted, with those before it.
    double weight = 1;
  };

  std::vector<Descent> sorted_descents() const;

  const Case& instance_;
  std::int64_t times_asked_ = 0;
  std::vector<Descent> descents_;
};

}  // namespace gridcheck
