// A breadth-first search that keeps no scores and no moves. A position's tag is its distance from the starts,
// modulo 3, which is enough to see nearly any move that leaves the layers.

#include "solvers/walks/survey.h"

#include <deque>
#include <utility>

#include "solvers/scoring.h"
#include "solvers/walks/batch_explorer.h"
#include "solvers/walks/positions.h"
#include "solvers/walks/seen_positions.h"

namespace gridcheck {
namespace {

/// The rows of a taller board share their tallies.
constexpr std::int64_t kRowTallies = 1024;
constexpr std::size_t kStepsToTag = 6;

class Survey {
 public:
  Survey(const Case& instance, const SolveOptions& options, const FootprintOf& footprint_of)
      : names_(walk_of(instance).names.size()),
        has_long_counts_(counts_ways(*instance.problem) && instance.problem->modulus == 0),
        footprint_of_(footprint_of),
        explorer_(instance, options),
        seen_(instance.board, names_, options.memory),
        rows_(std::min(instance.board.rows(), kRowTallies)) {
    explorer_.further_cost = [this] { return Cost{0, need()}; };
    explorer_.progress = [this] {
      return Progress{.count = static_cast<std::uint64_t>(census_.positions) - waiting_.size() / names_,
                      .noun = "position",
                      .stage = "surveying"};
    };
  }

  std::optional<WalkCensus> take() {
    explorer_.for_each_start([this](const Arrivals& starts) { enter_starts(starts); });
    while (!waiting_.empty() && method_holds_) leave_a_layer();
    explorer_.check_budget();
    census_.arrivals = static_cast<double>(explorer_.arrivals());
    return method_holds_ ? std::optional(census_) : std::nullopt;
  }

 private:
  void enter_starts(const Arrivals& starts) {
    for (const std::uint32_t lane : starts.lanes) {
      enter(position_in(starts.batch, lane));
      census_.keeps_to_rows &= position_[kLocalRow] == waiting_[kLocalRow];
    }
    census_.starts += static_cast<double>(starts.lanes.size());
    note_waiting();
  }

  void leave_a_layer() {
    next_tag_ = next_tag_ % Fingerprints::kTags + 1;
    double most_moves = 1;
    for (std::size_t left = waiting_.size(); left > 0 && method_holds_; left -= loaded_.size()) {
      const auto end =
          waiting_.begin() + static_cast<std::ptrdiff_t>(std::min(left, explorer_.most_lanes() * names_));
      loaded_.assign(waiting_.begin(), end);
      waiting_.erase(waiting_.begin(), end);
      moves_of_.assign(loaded_.size() / names_, 0);
      census_.stops += static_cast<double>(explorer_.stops_among(explorer_.load(loaded_)).lanes.size());
      explorer_.for_each_move(follow_);
      most_moves = std::max(most_moves, static_cast<double>(std::ranges::max(moves_of_)));
    }
    census_.most_moves = std::max(census_.most_moves, most_moves);
    // Outside layers, the longest of so many moves may be made in short ones instead, each taken or not.
    bits_in_layers_ += std::log2(most_moves);
    bits_outside_layers_ += most_moves > 1 ? most_moves : 0;
  }

  void follow(const Arrivals& moves) {
    for (const std::uint32_t lane : moves.lanes) {
      const std::int64_t *from = &loaded_[moves.sources[lane] * names_], *to = position_in(moves.batch, lane);
      if (stays(from, to)) continue;
      ++census_.moves;
      ++moves_of_[moves.sources[lane]];
      census_.is_layered &= enter(to) == next_tag_;
      census_.keeps_to_rows &= to[kLocalRow] == from[kLocalRow] || to[kLocalRow] == from[kLocalRow] + 1;
      count_in_the_row(from, to[kLocalRow] == from[kLocalRow] ? &WalkCensus::Band::moves_within
                                                              : &WalkCensus::Band::moves_onward);
    }
    note_waiting();
    explorer_.spend(kStepsToTag * moves.lanes.size());
  }

  const std::int64_t* position_in(const Batch& batch, std::uint32_t lane) {
    for (std::size_t name = 0; name < names_; ++name) position_[name] = batch[name][lane];
    return position_.data();
  }

  bool stays(const std::int64_t* from, const std::int64_t* to) const {
    return std::mismatch(from, from + names_, to).first == from + names_;
  }

  /// Returns its tag.
  unsigned enter(const std::int64_t* position) {
    if (const unsigned known = seen_.insert(position, next_tag_); known != 0) return known;
    ++census_.positions;
    count_in_the_row(position, &WalkCensus::Band::positions);
    for (std::size_t name = 0; name < names_; ++name) waiting_.push_back(position[name]);
    return next_tag_;
  }

  void count_in_the_row(const std::int64_t* position, double WalkCensus::Band::*what) {
    double& most = census_.fullest_row.*what;
    most = std::max(most, ++(rows_[position[kLocalRow] % kRowTallies].*what));
  }

  void note_waiting() {
    const std::size_t waiting = (waiting_.size() + loaded_.size()) / names_;
    census_.most_waiting = std::max(census_.most_waiting, static_cast<double>(waiting));
  }

  double need() {
    Positions::plan(census_, names_, seen_.box());
    const std::optional<Footprint> footprint = footprint_of_(census_);
    method_holds_ = footprint.has_value();
    if (!footprint) return 0;
    const double bits = std::log2(1 + census_.starts * census_.stops) +
                        (census_.is_layered ? bits_in_layers_ : bits_outside_layers_);
    return footprint->bytes + (has_long_counts_ ? footprint->counts * bytes_of_digits(bits) : 0);
  }

  std::size_t names_;
  bool has_long_counts_;
  const FootprintOf& footprint_of_;
  BatchExplorer explorer_;
  const BatchExplorer::Visit follow_ = [this](const Arrivals& moves) { follow(moves); };
  SeenPositions seen_;
  std::vector<WalkCensus::Band> rows_;
  WalkCensus census_;
  bool method_holds_ = true;
  unsigned next_tag_ = 1;
  /// The names of each position in turn.
  std::deque<std::int64_t> waiting_;
  std::vector<std::int64_t> loaded_;
  std::vector<std::int64_t> moves_of_;
  std::array<std::int64_t, kMostPositionNames> position_{};
  /// Of the number of walks from one start to one position.
  double bits_in_layers_ = 0;
  double bits_outside_layers_ = 0;
};

}  // namespace

std::optional<WalkCensus> survey_positions(const Case& instance, const SolveOptions& options,
                                           const FootprintOf& footprint_of) {
  return Survey(instance, options, footprint_of).take();
}

}  // namespace gridcheck
