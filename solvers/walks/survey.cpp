// A breadth-first search that keeps one bit a position (bitstate hashing). A position is missed if its bit is
// taken, or if the queue had no room for those that lead to it.

#include "solvers/walks/survey.h"

#include <bit>
#include <deque>

#include "solvers/walks/batch_explorer.h"

namespace gridcheck {
namespace {

constexpr double kShareOfEachTable = 1.0 / 16;
constexpr double kMostSurveyBits = 0x1p32;

class Survey {
 public:
  Survey(const Case& instance, const SolveOptions& options, const Positions& numbering,
         const Footprint& footprint)
      : board_(instance.board),
        names_(walk_of(instance).names.size()),
        memory_(options.memory),
        numbering_(numbering),
        footprint_(footprint),
        explorer_(instance, options) {
    const double bits = std::clamp(8 * kShareOfEachTable * memory_, 1.0, kMostSurveyBits);
    has_a_bit_a_cell_ = names_ == 2 && static_cast<double>(board_.cells()) <= bits;
    seen_.resize(has_a_bit_a_cell_ ? board_.cells() : std::bit_floor(static_cast<std::uint64_t>(bits)));
  }

  double count() {
    explorer_.for_each_start([this](const Arrivals& starts) { enter(starts); });
    std::vector<std::int64_t> loaded;
    const BatchExplorer::Visit follow = [&](const Arrivals& moves) {
      for (const std::uint32_t lane : moves.lanes)
        moves_ += is_at(moves.batch, lane, &loaded[moves.sources[lane] * names_]) ? 0 : 1;
      enter(moves);
    };
    while (!waiting_.empty()) {
      const auto end = waiting_.begin() + static_cast<std::ptrdiff_t>(
                                              std::min(waiting_.size(), explorer_.most_lanes() * names_));
      loaded.assign(waiting_.begin(), end);
      waiting_.erase(waiting_.begin(), end);
      explorer_.load(loaded);
      explorer_.for_each_move(follow);
    }
    return positions_;
  }

 private:
  bool is_at(const Batch& batch, std::uint32_t lane, const std::int64_t* position) const {
    for (std::size_t name = 0; name < names_; ++name) {
      if (batch[name][lane] != position[name]) return false;
    }
    return true;
  }

  std::size_t bit_of_lane(const Batch& batch, std::uint32_t lane) const {
    if (has_a_bit_a_cell_) return batch[kLocalRow][lane] * board_.cols() + batch[kLocalCol][lane];
    std::uint64_t hash = 0;
    for (std::size_t name = 0; name < names_; ++name) hash = mixed_word(hash, batch[name][lane]);
    return mixed_word(hash, 0) & (seen_.size() - 1);
  }

  void enter(const Arrivals& arrivals) {
    const bool has_room = 8.0 * static_cast<double>(waiting_.size()) < kShareOfEachTable * memory_;
    for (const std::uint32_t lane : arrivals.lanes) {
      auto is_seen = seen_[bit_of_lane(arrivals.batch, lane)];
      if (is_seen) continue;
      is_seen = true;
      ++positions_;
      for (std::size_t name = 0; name < names_ && has_room; ++name)
        waiting_.push_back(arrivals.batch[name][lane]);
    }
    charge_memory(numbering_.least_bytes(positions_) + positions_ * footprint_.bytes_a_position +
                      moves_ * footprint_.bytes_a_move,
                  memory_);
  }

  const Board& board_;
  std::size_t names_;
  double memory_;
  const Positions& numbering_;
  Footprint footprint_;
  BatchExplorer explorer_;
  bool has_a_bit_a_cell_ = false;
  std::vector<bool> seen_;
  /// The names of each position in turn.
  std::deque<std::int64_t> waiting_;
  double positions_ = 0;
  double moves_ = 0;
};

}  // namespace

double survey_positions(const Case& instance, const SolveOptions& options, const Positions& numbering,
                        const Footprint& footprint) {
  return Survey(instance, options, numbering, footprint).count();
}

}  // namespace gridcheck
