#pragma once

#include <optional>

namespace gridcheck {

/// The time that work has left, from the shares of it that were done at earlier times.
class Pace {
 public:
  /// Nothing until enough has been seen. A share of 0 or less is one that is not known.
  std::optional<double> seconds_left(double share, double now) {
    // It is timed from its first share, as the compiling or weighing before that has another pace.
    if (first_share_ <= 0 || share < first_share_) {
      first_share_ = share;
      first_at_ = now;
    }
    const double seconds = now - first_at_, done = share - first_share_;
    if (done <= (seconds < kSecondsToTell ? kShareToTell : 0) || share >= 1) return std::nullopt;
    return seconds * (1 - share) / done;
  }

 private:
  /// Either is enough.
  static constexpr double kShareToTell = 0.01, kSecondsToTell = 5;

  double first_share_ = 0;
  double first_at_ = 0;
};

}  // namespace gridcheck
