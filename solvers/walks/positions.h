#pragma once

#include <optional>

#include "problems/problem.h"
#include "solvers/columns.h"
#include "solvers/state_set.h"

namespace gridcheck {

/// Numbers distinct positions in order of arrival. While a box around them is not much larger than their
/// number it is an array, where neighbours lie close in memory; after that, a hash table.
class Positions {
 public:
  /// The box takes at most half of `memory`.
  Positions(const Board& board, std::size_t names, double memory);

  /// It equals the size before the call if the position is new.
  std::uint32_t number(const std::int64_t* position) {
    if (hashed_) return hashed_->insert(reinterpret_cast<const std::uint64_t*>(position));
    std::uint32_t* const slot = slot_of(position);
    if (slot == nullptr) return number_outside_the_box(position);
    if (*slot == 0) *slot = ++boxed_;
    return *slot - 1;
  }

  /// The same for these lanes, in their order. A position's names are the batch's first columns.
  void number(const Batch& batch, std::span<const std::uint32_t> lanes, std::uint32_t* numbers);

  std::size_t size() const { return hashed_ ? hashed_->size() : boxed_; }
  /// What a position costs to find, in steps.
  int steps_to_find() const { return hashed_ ? 90 : 10; }
  double bytes() const;
  /// What that will be at the least, once there are so many.
  double least_bytes(double count) const;

 private:
  struct Side {
    std::int64_t low = 0;
    std::uint64_t length = 0;
  };

  /// Null outside the box.
  std::uint32_t* slot_of(const std::int64_t* position) {
    std::uint64_t place = 0;
    for (std::size_t name = 0; name < box_.size(); ++name) {
      const std::uint64_t offset =
          static_cast<std::uint64_t>(position[name]) - static_cast<std::uint64_t>(box_[name].low);
      if (offset >= box_[name].length) return nullptr;
      place = place * box_[name].length + offset;
    }
    return &slots_[place];
  }

  /// Returns false if one lies outside the box.
  bool find_places(const Batch& batch, std::span<const std::uint32_t> lanes, std::uint32_t* places) const;
  std::uint32_t number_outside_the_box(const std::int64_t* position);
  /// Returns false if the box would be too large.
  bool widen_box(const std::int64_t* position);

  Shape board_;
  double most_slots_;
  std::vector<Side> box_;
  std::vector<std::uint32_t> slots_;  // a position's number + 1, or 0
  std::uint32_t boxed_ = 0;
  std::optional<StateSet> hashed_;
};

}  // namespace gridcheck
