#pragma once

#include "problems/lines/rule.h"
#include "solvers/profile_growth.h"
#include "solvers/swept_cells.h"

namespace gridcheck {

/// A sweep of lines has a layer for each cell, whose choice is that cell's Links. The last mark of a state
/// says that a line has been finished.
class LineSweep : public ProfileRecurrence {
 public:
  LineSweep(const Case& instance, bool transposed)
      : rule_(line_rule_of(instance)), cells_(instance, rule_.cells, transposed), transposed_(transposed) {}

  std::int64_t layers() const override { return cells_.rows * cells_.cols; }
  double bytes() const override { return cells_.bytes(); }
  void enter(std::int64_t layer) override;
  std::any witness(std::span<const std::uint32_t> choices) const override;

 protected:
  const LineRule& rule_;
  SweptCells cells_;
  std::int64_t cell_ = 0;
  std::int64_t col_ = 0;
  bool is_open_ = false;
  /// The links that lead from this cell to open ones.
  unsigned exits_ = 0;

 private:
  bool transposed_;
};

inline bool is_wide(const Case& instance) { return instance.board.cols() > instance.board.rows(); }

/// For Solver::measure_bytes. A path would never reach the square, so a loop stands in for it.
template <class Recurrence>
double bytes_of_lines(const Case& instance, double /*budget*/) {
  LineRule rule = line_rule_of(instance);
  if (rule.kind == LineRule::Kind::path) rule.kind = LineRule::Kind::loop;
  const Case loops{share(with_lines(*instance.problem, rule)), instance.board, instance.integers,
                   instance.tables};
  return bytes_of_the_open_square(loops, rule.cells, [](const Case& probe) {
    return std::make_unique<Recurrence>(probe, is_wide(probe));
  });
}

/// Where the states multiply by `growth` with each column.
Cost cost_of_lines(const Case& instance, double steps_a_state, double growth);

}  // namespace gridcheck
