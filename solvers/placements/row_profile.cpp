// row-profile: a whole row at a time, on the narrow side, for a rule that is not plain.
// State: a band of rows as high as the tallest picture. For patterns these are the last rows, and for tiles
// the covered cells of the next. For `connected`, also each cell of the last row with the first column of its
// piece, and the number of pieces that have ended.
// Cost: rows * states * the ways to fill a row.

#include <algorithm>
#include <cmath>
#include <numeric>

#include "solvers/placements/sizing.h"
#include "solvers/placements/solvers.h"
#include "solvers/placements/swept_rule.h"
#include "solvers/profile.h"

namespace gridcheck {
namespace {

constexpr std::int64_t kMostRowProfileCols = 64;

class RowProfile : public ProfileRecurrence {
 public:
  explicit RowProfile(const Case& instance) : swept_(instance, narrow_orientation(instance)) {}

  std::int64_t layers() const override { return swept_.grid.rows; }
  double bytes() const override { return swept_.bytes(); }

  Profile start() const override {
    return {std::vector<std::uint8_t>(kept_ + (rule_.connected ? cols_ : 0) + 1), swept_.quotas};
  }

  void enter(std::int64_t layer) override {
    row_ = layer;
    for (std::int64_t col = 0; col < cols_ && rule_.tiling(); ++col)
      tiles_[col] = swept_.tiles_at(row_ * cols_ + col);
  }

  void expand(const Profile& state, Successors& successors) override {
    std::fill(std::copy_n(state.marks.begin(), kept_, band_.begin()), band_.end(), 0);
    next_.quotas = state.quotas;
    state_ = &state;
    successors_ = &successors;
    rows_tried_ = 0;
    fill_from(0, 0);
  }

  bool accepts(const Profile& state) const override {
    int pieces = state.marks.back();
    for (std::int64_t col = 0; col < cols_ && rule_.connected; ++col)
      pieces += state.marks[kept_ + col] == col + 1 ? 1 : 0;
    return !rule_.connected || pieces == 1;
  }

  std::any witness(std::span<const std::uint32_t> choices) const override {
    // A choice counts the rows that its state tries first, so the sweep is gone through again.
    struct Replay : Successors {
      explicit Replay(const Case& instance) : rows(instance) {}
      void add(const Profile& next, std::int64_t /*gain*/, std::uint32_t choice) override {
        if (choice != wanted) return;
        reached = next;
        placement.insert(placement.end(), rows.chosen_.begin(), rows.chosen_.end());
      }
      void spend(std::int64_t /*steps*/) override {}

      RowProfile rows;
      Profile reached = rows.start();
      std::uint32_t wanted = 0;
      Placement placement;
    } replay(swept_.instance);
    for (std::int64_t row = 0; row < layers(); ++row) {
      replay.wanted = choices[row];
      replay.rows.enter(row);
      replay.rows.expand(Profile(replay.reached), replay);
    }
    return PlacementWitness{swept_.grid.turned_back(replay.placement)};
  }

 private:
  void fill_from(std::int64_t col, std::int64_t gain) {
    successors_->spend(10 + 10 * std::ssize(rule_.pictures));
    if (col == cols_) return finish_row(gain);
    chosen_[col] = 0;
    rule_.tiling() ? cover(col, gain) : mark(col, gain);
  }

  void cover(std::int64_t col, std::int64_t gain) {
    if (band_[col] != 0 || !swept_.cells.is_open(row_, col)) return fill_from(col + 1, gain);
    for (const SweptRule::Fit& tile : tiles_[col]) {
      if (std::ranges::any_of(tile.offsets, [&](std::int64_t offset) { return band_[col + offset] != 0; }))
        continue;
      for (const std::int64_t offset : tile.offsets) band_[col + offset] = 1;
      swept_.use(next_.quotas, tile);
      chosen_[col] = tile.mark;
      fill_from(col + 1, added_gains(swept_.instance, gain, tile.gain));
      swept_.use(next_.quotas, tile, -1);
      for (const std::int64_t offset : tile.offsets) band_[col + offset] = 0;
    }
  }

  void mark(std::int64_t col, std::int64_t gain) {
    const bool open = swept_.cells.is_open(row_, col);
    const auto is_allowed = [&](int value) {
      band_[kept_ + col] = chosen_[col] = value;
      return std::ranges::none_of(rule_.pictures,
                                  [&](const Picture& pattern) { return ends_at(pattern, col); });
    };
    if ((!open || rule_.colours == 0) && is_allowed(0)) fill_from(col + 1, gain);
    swept_.use(next_.quotas, 1);
    for (int colour = 0; open && colour < std::max(rule_.colours, 1); ++colour) {
      if (is_allowed(colour + 1))
        fill_from(col + 1, added_gains(swept_.instance, gain, swept_.cells.gain(row_ * cols_ + col, colour)));
    }
    swept_.use(next_.quotas, -1);
  }

  bool ends_at(const Picture& pattern, std::int64_t col) const {
    if (pattern.rows > row_ + 1 || pattern.cols > col + 1) return false;
    std::array<std::uint8_t, 26> letters{};
    for (int part = 0; part < std::ssize(pattern.cells); ++part) {
      const std::uint8_t value = band_[kept_ + (part / pattern.cols + 1 - pattern.rows) * cols_ + col + 1 -
                                       pattern.cols + part % pattern.cols];
      const char symbol = pattern.cells[part];
      if (symbol == '?') continue;
      if (symbol >= 'a' && letters[symbol - 'a'] == 0)
        letters[symbol - 'a'] = std::max<std::uint8_t>(value, 1);
      const int wanted = symbol == '.'   ? 0
                         : symbol == '#' ? 1
                         : symbol >= 'a' ? letters[symbol - 'a']
                                         : symbol - '0' + 1;
      if (value != wanted) return false;
    }
    return true;
  }

  void finish_row(std::int64_t gain) {
    std::copy(band_.begin() + cols_, band_.end(), next_.marks.begin());
    if (rule_.connected && !join_pieces()) return;
    successors_->add(next_, gain, rows_tried_++);
  }

  /// Union-find over the new row and then the old, with the least member as the root. Returns whether one
  /// piece can still come of it.
  bool join_pieces() {
    successors_->spend(15 * cols_);
    const std::span<const std::uint8_t> old = std::span(state_->marks).subspan(kept_, cols_);
    std::array<std::int64_t, 2 * kMostRowProfileCols> parent{};
    std::iota(parent.begin(), parent.begin() + 2 * cols_, 0);
    const auto root = [&](std::int64_t member) {
      while (parent[member] != member) member = parent[member];
      return member;
    };
    const auto unite = [&](std::int64_t a, std::int64_t b) {
      parent[std::max(root(a), root(b))] = std::min(root(a), root(b));
    };
    for (std::int64_t col = 0; col < cols_; ++col) {
      if (chosen_[col] != 0 && col > 0 && chosen_[col - 1] != 0) unite(col, col - 1);
      if (chosen_[col] != 0 && old[col] != 0) unite(col, cols_ + old[col] - 1);
    }
    int ended = state_->marks.back();
    bool goes_on = false;
    for (std::int64_t col = 0; col < cols_; ++col) {
      ended += old[col] == col + 1 && root(cols_ + col) >= cols_ ? 1 : 0;
      next_.marks[kept_ + col] = chosen_[col] != 0 ? root(col) + 1 : 0;
      goes_on = goes_on || chosen_[col] != 0;
    }
    next_.marks.back() = ended;
    return ended <= (goes_on ? 0 : 1);
  }

  SweptRule swept_;
  const PlacementRule& rule_ = swept_.grid.rule;
  std::int64_t cols_ = swept_.grid.cols;
  /// The cells of the band that a state holds: all but one row.
  std::int64_t kept_ = (rule_height(rule_) - 1) * cols_;
  std::int64_t row_ = 0;
  std::vector<std::uint8_t> band_ = std::vector<std::uint8_t>(kept_ + cols_);
  Placement chosen_ = Placement(cols_);
  std::vector<std::vector<SweptRule::Fit>> tiles_{static_cast<std::size_t>(cols_)};
  std::uint32_t rows_tried_ = 0;
  Profile next_ = RowProfile::start();
  const Profile* state_ = nullptr;
  Successors* successors_ = nullptr;
};

}  // namespace

const Solver kRowProfile{
    .name = "row-profile",
    .scope = "any placement that is not plain",
    .takes = [](const Problem& problem) { return !is_plain(problem); },
    .cost =
        [](const Case& instance) {
          const Orientation grid = narrow_orientation(instance);
          if (grid.cols > kMostRowProfileCols) return Cost::past("it takes at most 64 columns");
          return cost_of_profiles(instance, profile_states(grid, instance), 50 * std::pow(1.4, grid.cols),
                                  std::max(grid.rule.colours, 1));
        },
    // Its states are about those of a sweep by cells, which are far quicker to count.
    .measure_bytes =
        [](const Case& instance, double budget) {
          return kCellProfile.cost(instance).limit.empty() ? kCellProfile.measure_bytes(instance, budget) : 0;
        },
    .solve =
        [](const Case& instance, const SolveOptions& options) {
          RowProfile recurrence(instance);
          return sweep_profiles(instance, options, recurrence);
        },
    .may_give_up = true,
};

}  // namespace gridcheck
