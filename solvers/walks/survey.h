#pragma once

#include "solvers/solver.h"
#include "solvers/walks/position_box.h"

namespace gridcheck {

constexpr double kShareOfAWalkTrial = 1.0 / 16;

/// What a walk can reach. A move that stays where it is, is none.
struct WalkCensus {
  struct Band {
    double positions = 0;
    double moves_within = 0;
    double moves_onward = 0;
  };

  double positions = 0;
  double moves = 0;
  double starts = 0;
  double stops = 0;
  /// All starts and moves, even those that stay.
  double arrivals = 0;
  /// Of one position.
  double most_moves = 0;
  /// Found, breadth first, and not yet left.
  double most_waiting = 0;
  /// Whether every move leads one step further from the starts.
  bool is_layered = true;
  /// Whether the starts lie in one row, and every move ends in its row or the next. If so, no row has more
  /// than the fullest.
  bool keeps_to_rows = true;
  Band fullest_row;
  /// How the positions are best numbered, and what that takes. Without a box, they are hashed.
  std::optional<PositionBox> box;
  double numbering_bytes = 0;

  /// About how many counts are held at once, if all but those of stops are freed once they are passed on.
  double counts_in_flight() const { return std::min(positions, stops + 2 * most_waiting); }
};

/// The most that a method holds, beside its compiled rule and the digits of long counts.
struct Footprint {
  double bytes = 0;
  /// How many counts it holds at once, if they are exact.
  double counts = 0;
};

/// Nothing if the method does not hold on such positions.
using FootprintOf = std::function<std::optional<Footprint>(const WalkCensus&)>;

/// Nothing as soon as `footprint_of` gives nothing. Throws OutOfMemory as soon as the footprint cannot fit.
std::optional<WalkCensus> survey_positions(const Case& instance, const SolveOptions& options,
                                           const FootprintOf& footprint_of);

}  // namespace gridcheck
