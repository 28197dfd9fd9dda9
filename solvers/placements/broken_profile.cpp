// broken-profile: cell by cell, on the narrow side.
// State: a window of cells in reading order, and with K the cells taken. For patterns the window is the
// cells just behind, taken or not; for tiles, the cells just ahead, covered or not.
// Recurrence: each state passes its value on under each choice for the cell; only reached states are kept.
// Cost: cells * states, with at most 2^window states. Takes any plain rule whose window is under 128 cells.

#include <array>

#include "solvers/placements/orientation.h"
#include "solvers/placements/sizing.h"
#include "solvers/placements/tally.h"
#include "solvers/state_set.h"

namespace gridcheck {
namespace {

__extension__ using Window = unsigned __int128;

constexpr double kMostWindow = 127;
constexpr double kBytesAState = 130;  // its key and hash slots, in two layers that grow by doubling

/// A picture as bits of the window.
struct Stencil {
  const Picture* picture = nullptr;
  std::uint32_t mark = 0;
  Window care = 0;
  Window want = 0;
  int size = 0;
};

std::vector<Stencil> stencils_of(const Orientation& grid) {
  std::vector<Stencil> stencils;
  std::uint32_t mark = 0;
  for (const Picture& picture : grid.rule.pictures) {
    Stencil stencil{&picture, ++mark};
    if (!fits_on(picture, grid.rows, grid.cols)) continue;
    const std::int64_t last = (picture.rows - 1) * grid.cols + picture.cols - 1;
    const auto first = static_cast<std::int64_t>(picture.cells.find('#'));
    for (int cell = 0; cell < std::ssize(picture.cells); ++cell) {
      const char symbol = picture.cells[cell];
      if (symbol == (grid.rule.tiling() ? '.' : '?')) continue;
      const std::int64_t place = cell / picture.cols * grid.cols + cell % picture.cols;
      const Window bit = Window{1} << (grid.rule.tiling() ? place - first : last - place);
      stencil.care |= bit;
      if (symbol == '#') stencil.want |= bit;
      ++stencil.size;
    }
    stencils.push_back(stencil);
  }
  return stencils;
}

template <class Tally>
class Sweep {
 public:
  Sweep(const Case& instance, Tally tally, const SolveOptions& options)
      : instance_(instance),
        grid_(instance, kUnlimited),
        stencils_(stencils_of(grid_)),
        tally_(std::move(tally)),
        options_(options),
        state_bytes_(kBytesAState + 4 * value_bytes(instance)) {
    for (const Stencil& stencil : stencils_) remembered_ |= stencil.care >> 1;
    for (int shift = 1; shift < 128; shift *= 2) remembered_ |= remembered_ >> shift;
    states_ = next_ = StateSet(remembered_ >> 64 != 0 ? 3 : k_ ? 2 : 1);
  }

  Answer solve() {
    pass_on(0, 0, tally_.start(), {});
    for (std::int64_t row = 0; row < grid_.rows; ++row) {
      for (std::int64_t col = 0; col < grid_.cols; ++col) step(row, col);
      options_.progress(
          {share_of_a_sweep(instance_, static_cast<double>(row + 1) / static_cast<double>(grid_.rows))});
    }
    Value total{};
    for (std::size_t i = 0; i < next_.size(); ++i) {
      if (!k_ || static_cast<std::int64_t>(next_[i][1]) == *k_) tally_.add(total, next_values_[i], {});
    }
    Answer answer = tally_.finish(total);
    if (answer.witness.has_value())
      answer.witness = PlacementWitness{grid_.turned_back(witness_of(answer).placement)};
    return answer;
  }

  std::size_t most_states() const { return most_states_; }

 private:
  using Value = typename Tally::Value;

  /// A pattern ends at this cell, or a tile starts there, within the board.
  bool applies(const Picture& picture, std::int64_t row, std::int64_t col) const {
    if (!grid_.rule.tiling()) return row + 1 >= picture.rows && col + 1 >= picture.cols;
    const std::int64_t left = col - static_cast<std::int64_t>(picture.cells.find('#'));
    return left >= 0 && left + picture.cols <= grid_.cols && row + picture.rows <= grid_.rows;
  }

  void step(std::int64_t row, std::int64_t col) {
    std::swap(states_, next_);
    values_.swap(next_values_);
    next_.clear();
    next_values_.clear();
    here_.clear();
    for (const Stencil& stencil : stencils_) {
      if (applies(*stencil.picture, row, col)) here_.push_back(stencil);
    }
    const std::int64_t cell = row * grid_.cols + col;
    const bool broken = grid_.broken(row, col);
    for (std::size_t i = 0; i < states_.size(); ++i) {
      const Window window = Window{states_.words() > 2 ? states_[i][2] : 0} << 64 | states_[i][0];
      const auto taken = static_cast<std::int64_t>(k_ ? states_[i][1] : 0);
      if (!grid_.rule.tiling()) {
        for (int take = 0; take <= (broken ? 0 : 1); ++take) {
          const Window seen = window << 1 | take;
          const auto matches = [&](const Stencil& pattern) { return (seen & pattern.care) == pattern.want; };
          if (std::ranges::none_of(here_, matches))
            pass_on(seen & remembered_, taken, values_[i], {cell, static_cast<std::uint32_t>(take), take});
        }
      } else if (const bool covered = (window & 1) != 0; covered != broken) {
        pass_on(window >> 1, taken, values_[i], {cell, 0, 0});
      } else if (!covered) {
        for (const Stencil& tile : here_) {
          if ((window & tile.want) == 0)
            pass_on((window | tile.want) >> 1, taken, values_[i], {cell, tile.mark, tile.size});
        }
      }
    }
    most_states_ = std::max(most_states_, next_.size());
  }

  void pass_on(Window window, std::int64_t taken, const Value& value, const Move& move) {
    if (k_ && (taken += move.taken) > *k_) return;
    // The set reads only as many of these words as can differ.
    const std::array key{static_cast<std::uint64_t>(window), static_cast<std::uint64_t>(taken),
                         static_cast<std::uint64_t>(window >> 64)};
    const std::uint32_t number = next_.insert(key.data());
    if (number == next_values_.size()) {
      next_values_.emplace_back();
      if (number % 1024 == 0) charge_memory(number * state_bytes_ + tally_.bytes(), options_.memory);
    }
    tally_.add(next_values_[number], value, move);
  }

  const Case& instance_;
  std::optional<std::int64_t> k_ = k_of(instance_);
  Orientation grid_;
  std::vector<Stencil> stencils_;
  std::vector<Stencil> here_;
  Window remembered_ = 0;
  Tally tally_;
  const SolveOptions& options_;
  double state_bytes_;
  StateSet states_{3};
  StateSet next_{3};
  std::vector<Value> values_;
  std::vector<Value> next_values_;
  std::size_t most_states_ = 1;
};

Cost cost_of_states(const Case& instance, double windows) {
  const double states = windows * taken_counts(instance);
  const double entries = states * static_cast<double>(instance.board.cells());
  return {entries * (12 + value_bytes(instance) / 4),
          states * (kBytesAState + 4 * value_bytes(instance)) + trail_bytes(instance, entries),
          {}};
}

Cost profile_cost(const Case& instance) {
  if (instance.board.cells() > kMostSweptCells) return Cost::past(kSweptCellsLimit);
  const Orientation grid(instance, kUnlimited);
  if (window_cells(grid.rule, grid.rows, grid.cols) > kMostWindow)
    return Cost::past("it keeps at most 127 cells in its window");
  return cost_of_states(instance, window_states(grid.rule, grid.rows, grid.cols));
}

/// Only unbroken cells can vary, so the most of them in one window bounds the states.
double states_by_open_cells(const Orientation& grid) {
  const auto window = static_cast<std::int64_t>(window_cells(grid.rule, grid.rows, grid.cols));
  const auto open = [&](std::int64_t cell) {
    return cell >= 0 && !grid.broken(cell / grid.cols, cell % grid.cols) ? 1 : 0;
  };
  if (grid.board.broken_cells().empty() || grid.rule.tiling()) return INFINITY;
  int inside = 0;
  int most = 0;
  for (std::int64_t cell = 0; cell < grid.board.cells(); ++cell)
    most = std::max(most, inside += open(cell) - open(cell - window));
  return std::exp2(most);
}

/// States grow by about one factor with each column: sweep strips no wider than a window, and go on from
/// that.
double profile_bytes(const Case& instance, double budget) {
  const Orientation grid(instance, kUnlimited);
  if (const double bytes = cost_of_states(instance, states_by_open_cells(grid)).bytes; bytes <= budget)
    return bytes;
  Problem strip;
  strip.rule.emplace(placements(), PlacementRule{grid.rule.kind, grid.rule.pictures});
  strip.modulus = 2;
  const ProblemPtr shared = share(strip);
  const SolveOptions options{.memory = budget};
  std::vector<double> peaks{1, 1};
  std::int64_t cols = 0;
  while (cols < std::min<std::int64_t>(grid.cols, kMostWindow) && peaks.back() < 5000) {
    ++cols;
    const Case narrow{shared, Board(std::min(grid.rows, cols + kMostPictureSide), cols), {}};
    Sweep sweep(narrow, ModularTally{strip.modulus}, options);
    sweep.solve();
    peaks.push_back(static_cast<double>(sweep.most_states()));
  }
  const double growth = std::sqrt(peaks.back() / peaks[peaks.size() - 3]);
  // They leap at the width where a picture first fits, and that is no rate of growth.
  const double most_gain =
      window_states(grid.rule, grid.rows, grid.cols) / window_states(grid.rule, grid.rows, cols);
  return cost_of_states(instance, peaks.back() * std::min(std::pow(growth, grid.cols - cols), most_gain))
      .bytes;
}

}  // namespace

const Solver kBrokenProfile{
    .name = "broken-profile",
    .scope = "any plain rule: pictures and a number of cells, counted or maximised",
    .takes = is_plain,
    .cost = profile_cost,
    .measure_bytes = profile_bytes,
    .solve =
        [](const Case& instance, const SolveOptions& options) {
          return with_tally(instance,
                            [&](auto tally) { return Sweep(instance, std::move(tally), options).solve(); });
        },
};

}  // namespace gridcheck
