#pragma once

#include "solvers/placements/swept_rule.h"
#include "solvers/profile.h"

namespace gridcheck {

/// The recurrence of `cell-profile`.
class CellProfile : public ProfileRecurrence {
 public:
  CellProfile(const Case& instance, Orientation grid);

  std::int64_t layers() const override { return grid_.rows * grid_.cols; }
  Profile start() const override;
  double bytes() const override { return rule_.bytes(); }
  void enter(std::int64_t layer) override;
  void expand(const Profile& state, Successors& successors) override;
  bool accepts(const Profile& state) const override;
  std::any witness(std::span<const std::uint32_t> choices) const override;

 private:
  /// One cell of a pattern, so many cells behind its last.
  struct Probe {
    std::int64_t back = 0;
    char symbol = '#';
    /// For a letter, where it first appears.
    std::int64_t first_back = 0;
  };

  void lay_tiles(const Profile& state, Successors& successors);
  void choose_marks(const Profile& state, Successors& successors);
  bool matches(const std::vector<Probe>& pattern) const;
  bool keeps_one_piece();

  SweptRule rule_;
  const Orientation& grid_ = rule_.grid;
  std::int64_t window_;
  std::int64_t cell_ = 0;
  std::vector<std::vector<Probe>> patterns_;
  std::vector<const std::vector<Probe>*> patterns_here_;
  std::vector<SweptRule::Fit> tiles_here_;
  Profile next_;
};

}  // namespace gridcheck
