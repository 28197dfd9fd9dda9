#pragma once

#include "engine/search.h"
#include "properties/enumeration.h"
#include "properties/generators.h"

namespace gridcheck {

/// The boards of corpus/kept/, as cases of this problem, where they are legal in it.
std::vector<Case> kept_cases(const ProblemPtr& problem);

/// The order in which a problem's cases are tried, fixed by the seed alone. It goes in rounds: a stretch of
/// the enumeration, some boards of middling size, a few large ones. The stretches grow, so that a slow
/// program meets the limits early and a fast one gets far into the enumeration.
class Schedule {
 public:
  /// Starts the enumeration at `first_listed`, and keeps to boards of at most `most_cells` cells.
  Schedule(const ProblemPtr& problem, std::uint64_t seed, std::uint64_t first_listed = 0,
           std::int64_t most_cells = kUnlimited);

  /// Ends where the enumeration does, if that lists every case. Valid while the schedule is.
  Source source() const;
  const Enumeration& enumeration() const { return enumeration_; }
  /// Whether there are so few cases that the schedule is just the enumeration.
  bool is_small() const;
  /// How much of the enumeration lies before this number.
  std::uint64_t listed_before(std::uint64_t number) const;

 private:
  struct Round {
    std::uint64_t first = 0;
    std::uint64_t listed_before = 0;
    std::uint64_t large_before = 0;
    std::uint64_t listed = 0;
    std::uint64_t medium = 0;
    std::uint64_t large = 0;

    std::uint64_t size() const { return listed + medium + large; }
  };

  Round round_of(std::uint64_t number) const;
  Case at(std::uint64_t number) const;

  ProblemPtr problem_;
  ProblemPtr bounded_;
  std::uint64_t seed_;
  std::uint64_t first_listed_;
  Enumeration enumeration_;
  rc::Gen<Case> medium_;
  rc::Gen<Case> large_;
  std::vector<Case> kept_;
  std::vector<Case> extremes_;
  std::vector<Round> rounds_;  // the last repeats for ever
};

}  // namespace gridcheck
