// grid-matching: maximum matching on the grid itself, in padded byte arrays, a mate kept as a direction.
// Karp-Sipser matches most cells. Push-relabel then walks the unmatched cells of one side (the seekers)
// towards those of the other (the targets), down labels that a breadth-first search renews. It ends when
// that search reaches no seeker, which proves the matching maximum and gives the placement (Kőnig).
// Cost: near linear in practice, at most 16 bytes a cell. Takes bipartite rules of up to four pairs.

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <memory>

#include "solvers/conflicts.h"
#include "solvers/sizing.h"

namespace gridcheck {
namespace {

using CellIndex = std::uint32_t;

constexpr std::size_t kMostSteps = 8;
constexpr std::uint32_t kFar = 0x7F7F7F7F;  // a memset away, and safe to add 1 to
constexpr std::uint8_t kGone = 128;         // added to the degree of a broken or matched cell
constexpr std::uint8_t kLeastGone = kGone - kMostSteps;

/// Unlike a vector, it leaves pages untouched until they are used.
template <class T>
std::unique_ptr<T[]> unfilled(std::size_t size) {
  return std::unique_ptr<T[]>(new T[size]);
}

struct Padding {
  std::int64_t stride = 0;
  std::int64_t margin = 0;
  std::int64_t size = 0;

  Padding(const Board& board, const Conflicts& conflicts) {
    Offset reach;
    for (const Offset step : conflicts.steps)
      reach = {std::max(reach.rows, step.rows), std::max(reach.cols, step.cols)};
    stride = board.cols() + reach.cols;
    margin = reach.rows * stride + reach.cols;
    size = board.rows() * stride + 2 * margin;
  }
};

template <int kSteps>
class GridMatcher {
 public:
  GridMatcher(const Board& board, Conflicts conflicts, const ForcedPath& forced)
      : board_(board),
        conflicts_(std::move(conflicts)),
        forced_(forced),
        pad_(board, conflicts_),
        bytes_(3 * pad_.size),
        open_(bytes_.data()),
        mate_(open_ + pad_.size),
        marks_(mate_ + pad_.size),
        label_(unfilled<std::uint32_t>(pad_.size)),
        queue_(unfilled<CellIndex>(pad_.size + 1)) {
    for (int step = 0; step < kSteps; ++step)
      jump_[step] = conflicts_.steps[step].rows * pad_.stride + conflicts_.steps[step].cols;
    const std::int64_t cols = board.cols();
    for (std::int64_t row = 0; row < board.rows(); ++row) {
      std::uint8_t* line = open_ + pad_.margin + row * pad_.stride;
      if (board.broken_cells().empty()) {
        std::memset(line, 1, cols);
      } else {
        const std::uint8_t* broken = board.broken_cells().data() + row * cols;
        for (std::int64_t col = 0; col < cols; ++col) line[col] = broken[col] ^ 1;
      }
    }
  }

  Answer solve() {
    if (!forced_.no_greedy_start) match_greedily();
    list_unmatched();
    std::size_t patience = 0;
    while (const std::size_t searched = relabel()) {
      patience = std::max(patience, 1 + (forced_.eager_relabel ? 0 : searched / 2));
      patience = push(patience) ? 0 : 2 * patience;
    }
    return read_answer();
  }

 private:
  void pair_up(CellIndex cell, int step) {
    mate_[cell] = step + 1;
    mate_[cell + jump_[step]] = (step ^ 1) + 1;
  }

  /// Karp-Sipser: a cell with one free neighbour takes it, which never costs a pair. When there is no
  /// such cell, the first free cell takes its first free neighbour.
  void match_greedily() {
    const auto jump = jump_;
    const std::int64_t end = pad_.size - pad_.margin;
    const std::uint8_t* __restrict open = open_;
    std::uint8_t* __restrict degree = marks_;
    std::memset(degree, kGone, pad_.size);
    for (std::int64_t cell = pad_.margin; cell < end; ++cell) {
      std::uint8_t sum = (open[cell] ^ 1) * kGone;
      for (int step = 0; step < kSteps; ++step) sum += open[cell + jump[step]];
      degree[cell] = sum;
    }
    CellIndex* const queue = queue_.get();
    CellIndex* head = queue;
    CellIndex* tail = queue;
    const auto take_neighbour = [&](std::int64_t cell) {
      unsigned free_steps = 0;
      for (int step = 0; step < kSteps; ++step)
        free_steps |= unsigned{degree[cell + jump[step]] < kLeastGone} << step;
      const int chosen = std::countr_zero(free_steps);
      const std::int64_t other = cell + jump[chosen];
      pair_up(cell, chosen);
      degree[cell] = degree[other] = kGone;
      const auto leave = [&](std::int64_t gone) {
        for (int step = 0; step < kSteps; ++step) {
          *tail = gone + jump[step];
          tail += --degree[gone + jump[step]] == 1;
        }
      };
      leave(other);
      if (!std::has_single_bit(free_steps)) leave(cell);
    };
    const auto take_forced_pairs = [&] {
      while (head != tail) {
        if (const CellIndex cell = *head++; degree[cell] == 1) take_neighbour(cell);
      }
      head = tail = queue;
    };
    for (std::int64_t block = pad_.margin; block < end; block += kBlock) {
      for (std::int64_t cell = block; cell < std::min(block + kBlock, end); ++cell) {
        *tail = cell;
        tail += degree[cell] == 1;
      }
      take_forced_pairs();
    }
    for (std::int64_t cell = pad_.margin; cell < end; ++cell) {
      if (static_cast<std::uint8_t>(degree[cell] - 1) >= kSteps) continue;
      take_neighbour(cell);
      take_forced_pairs();
    }
  }

  /// The side with fewer unmatched cells seeks: fewer of its cells wander in vain.
  void list_unmatched() {
    CellIndex* const line = queue_.get();
    const std::int64_t cols = board_.cols();
    for (std::int64_t row = 0; row < board_.rows(); ++row) {
      const std::int64_t start = pad_.margin + row * pad_.stride;
      CellIndex* end = line;
      for (std::int64_t col = 0; col < cols; ++col) {
        *end = col;
        end += open_[start + col] > mate_[start + col];
      }
      for (const CellIndex* col = line; col != end; ++col)
        (conflicts_.side(row, *col) == 0 ? targets_ : seekers_).push_back(start + *col);
    }
    if (seekers_.size() > targets_.size()) {
      seekers_.swap(targets_);
      target_side_ = 1;
    }
  }

  /// Labels each cell of the targets' side with its distance from an unmatched one, and keeps only the
  /// seekers in reach. Returns the work done, or 0 if no seeker is in reach.
  std::size_t relabel() {
    const auto jump = jump_;
    std::uint8_t* __restrict unseen = marks_;
    const std::uint8_t* __restrict mate = mate_;
    std::uint32_t* __restrict label = label_.get();
    std::memcpy(unseen, open_, pad_.size);
    std::memset(label, kFar & 0xFF, pad_.size * sizeof *label);
    CellIndex* head = queue_.get();
    CellIndex* tail = head;
    const auto spread = [&](std::int64_t cell, std::uint32_t distance) {
      label[cell] = distance;
      for (int step = 0; step < kSteps; ++step) {
        *tail = cell + jump[step];
        tail += unseen[cell + jump[step]];
        unseen[cell + jump[step]] = 0;
      }
    };
    std::erase_if(targets_, [&](CellIndex cell) { return mate[cell] != 0; });
    for (const CellIndex target : targets_) spread(target, 0);
    seekers_.clear();
    for (std::uint32_t distance = 1; head != tail; ++distance) {
      for (const CellIndex* const level_end = tail; head != level_end; ++head) {
        if (mate[*head] == 0) {
          seekers_.push_back(*head);
        } else {
          spread(*head + jump[mate[*head] - 1], distance);
        }
      }
    }
    return seekers_.empty() ? 0 : tail - queue_.get();
  }

  /// Each seeker takes its nearest neighbour, whose mate seeks in turn. Returns whether a pair was gained.
  bool push(std::size_t most_pushes) {
    const auto jump = jump_;
    std::uint32_t* const label = label_.get();
    bool gained = false;
    for (std::size_t pushes = 0; pushes < most_pushes && !seekers_.empty();) {
      pushes += seekers_.size();
      std::size_t kept = 0;
      for (const CellIndex seeker : seekers_) {
        std::uint64_t nearest = std::uint64_t{kFar} * kMostSteps;
        std::uint64_t second = nearest;
        for (int step = 0; step < kSteps; ++step) {
          const std::uint64_t offer = label[seeker + jump[step]] * std::uint64_t{kMostSteps} + step;
          second = std::min(second, std::max(nearest, offer));
          nearest = std::min(nearest, offer);
        }
        if (nearest / kMostSteps >= kFar) continue;
        const int step = nearest % kMostSteps;
        const CellIndex taken = seeker + jump[step];
        if (mate_[taken] == 0) {
          gained = true;
        } else {
          const CellIndex evicted = taken + jump[mate_[taken] - 1];
          mate_[evicted] = 0;
          seekers_[kept++] = evicted;
        }
        pair_up(seeker, step);
        label[taken] = second / kMostSteps + 1;
      }
      seekers_.resize(kept);
    }
    return gained;
  }

  /// Takes the targets' side where the last search came, and the seekers' side where it did not.
  Answer read_answer() {
    const std::int64_t cols = board_.cols();
    queue_.reset();
    Answer answer;
    answer.placement.resize(board_.cells());
    answer.matching = Matching{conflicts_.steps, Placement(board_.cells())};
    std::int64_t total = 0;
    for (std::int64_t row = 0; row < board_.rows(); ++row) {
      const std::int64_t start = pad_.margin + row * pad_.stride;
      const std::uint8_t* __restrict unseen = marks_ + start;
      const std::uint8_t* __restrict mate = mate_ + start;
      const std::uint32_t* __restrict label = label_.get() + start;
      std::uint8_t* __restrict taken = answer.placement.data() + row * cols;
      std::uint8_t* __restrict partner = answer.matching->partner.data() + row * cols;
      const std::uint8_t col_bit = conflicts_.col_bit;
      const bool starts_with_seeker = conflicts_.side(row, 0) != target_side_;
      std::uint32_t in_row = 0;
      for (std::int64_t col = 0; col < cols; ++col) {
        const std::uint8_t seeks =
            ((static_cast<std::uint8_t>(col) & col_bit) != 0) != starts_with_seeker ? 0xFF : 0;
        taken[col] = (unseen[col] & seeks) | (label[col] != kFar ? 1 : 0);
        partner[col] = mate[col] & seeks;
        in_row += taken[col];
      }
      total += in_row;
    }
    answer.value = total;
    return answer;
  }

  static constexpr std::int64_t kBlock = 4096;  // cells looked over at a time, to stay in cache

  const Board& board_;
  Conflicts conflicts_;
  const ForcedPath& forced_;
  Padding pad_;
  std::array<std::int64_t, kSteps> jump_{};
  std::vector<std::uint8_t> bytes_;
  std::uint8_t* open_;
  std::uint8_t* mate_;   // 1 + the step to the mate, or 0
  std::uint8_t* marks_;  // free neighbours during the greedy start; then whether the search missed the cell
  std::unique_ptr<std::uint32_t[]> label_;
  std::unique_ptr<CellIndex[]> queue_;
  std::vector<CellIndex> targets_;
  std::vector<CellIndex> seekers_;
  int target_side_ = 0;
};

Answer solve_on_grid(const Case& question, const SolveOptions& options) {
  Conflicts conflicts = *bipartite_conflicts(*question.problem);
  switch (conflicts.steps.size()) {
    case 2:
      return GridMatcher<2>(question.board, std::move(conflicts), options.forced).solve();
    case 4:
      return GridMatcher<4>(question.board, std::move(conflicts), options.forced).solve();
    case 6:
      return GridMatcher<6>(question.board, std::move(conflicts), options.forced).solve();
    default:
      return GridMatcher<kMostSteps>(question.board, std::move(conflicts), options.forced).solve();
  }
}

Cost grid_matching_cost(const Case& question) {
  const auto rows = static_cast<double>(question.board.rows());
  const auto cols = static_cast<double>(question.board.cols());
  const double padded = (rows + 2 * kMostPictureSide) * (cols + kMostPictureSide);
  return padded > kMostSweptCells ? Cost::past("it takes at most 2,000,000,000 cells, with padding")
                                  : Cost{rows * cols * 20, padded * 16, {}};
}

}  // namespace

const Solver kGridMatching{
    .name = "grid-matching",
    .scope = "what `matching` takes, with one to four forbidden pairs",
    .takes =
        [](const Problem& problem) {
          const auto conflicts = bipartite_conflicts(problem);
          return conflicts && !conflicts->steps.empty() && conflicts->steps.size() <= kMostSteps;
        },
    .cost = grid_matching_cost,
    .solve = solve_on_grid,
    .gives_matching = true,
};

}  // namespace gridcheck
