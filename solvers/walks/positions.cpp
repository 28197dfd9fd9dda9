#include "solvers/walks/positions.h"

#include "problems/walks/rule.h"

#include <cmath>

namespace gridcheck {
namespace {

constexpr double kMostSlots = 1 << 26;
constexpr double kSlotsForEachCell = 256;
/// No arithmetic on the sides of a box within this can overflow.
constexpr Interval kBoxedValues{-(std::int64_t{1} << 60), std::int64_t{1} << 60};

}  // namespace

Positions::Positions(const Board& board, std::size_t names, double memory)
    : board_{board.rows(), board.cols()},
      most_slots_(std::min(kMostSlots, memory / 2 / sizeof(std::uint32_t))),
      box_(names) {}

bool Positions::widen_box(const std::int64_t* position) {
  if (!std::all_of(position, position + box_.size(),
                   [](std::int64_t value) { return kBoxedValues.holds(value); }))
    return false;
  box_[0] = {0, static_cast<std::uint64_t>(board_.rows)};
  box_[1] = {0, static_cast<std::uint64_t>(board_.cols)};
  const double cells = static_cast<double>(board_.rows) * static_cast<double>(board_.cols);
  double volume = cells;
  for (std::size_t name = 2; name < box_.size(); ++name) {
    Side& side = box_[name];
    const auto length = static_cast<std::int64_t>(side.length);
    // It at least doubles, so that it is seldom filled anew.
    if (length == 0) {
      side = {position[name], 1};
    } else if (position[name] < side.low) {
      const std::int64_t low = std::min(position[name], side.low > 0 && position[name] >= 0
                                                            ? std::max<std::int64_t>(side.low - length, 0)
                                                            : side.low - length);
      side = {low, static_cast<std::uint64_t>(side.low + length - low)};
    } else if (position[name] >= side.low + length) {
      side.length = std::max(position[name] - side.low + 1, 2 * length);
    }
    volume *= static_cast<double>(side.length);
  }
  if (volume > std::min(most_slots_, kSlotsForEachCell * cells)) return false;
  slots_.assign(static_cast<std::size_t>(volume), 0);
  return true;
}

std::uint32_t Positions::number_outside_the_box(const std::int64_t* position) {
  const std::size_t names = box_.size();
  const std::vector<Side> old_box = box_;
  const std::vector<std::uint32_t> old_slots = std::move(slots_);
  const bool stays_boxed = widen_box(position);
  std::vector<std::int64_t> by_number(stays_boxed ? 0 : boxed_ * names);
  std::array<std::int64_t, kMostPositionNames> known{};
  for (std::uint32_t place = 0; place < old_slots.size(); ++place) {
    if (old_slots[place] == 0) continue;
    std::uint32_t rest = place;
    for (std::size_t name = names; name-- > 0; rest /= old_box[name].length)
      known[name] = old_box[name].low + static_cast<std::int64_t>(rest % old_box[name].length);
    if (stays_boxed) {
      *slot_of(known.data()) = old_slots[place];
    } else {
      std::copy_n(known.data(), names, &by_number[(old_slots[place] - 1) * names]);
    }
  }
  if (!stays_boxed) hashed_.emplace(names);
  for (std::size_t first = 0; first < by_number.size(); first += names) number(&by_number[first]);
  return number(position);
}

bool Positions::find_places(const Batch& batch, std::span<const std::uint32_t> lanes,
                            std::uint32_t* places) const {
  if (slots_.empty()) return false;
  // The board's sides are the box's.
  const std::int64_t *rows = batch[0], *cols = batch[1];
  for (std::size_t i = 0; i < lanes.size(); ++i) places[i] = rows[lanes[i]] * board_.cols + cols[lanes[i]];
  bool is_inside = true;
  for (std::size_t name = 2; name < box_.size(); ++name) {
    const std::int64_t* values = batch[name];
    const Side side = box_[name];
    for (std::size_t i = 0; i < lanes.size(); ++i) {
      const std::uint64_t offset =
          static_cast<std::uint64_t>(values[lanes[i]]) - static_cast<std::uint64_t>(side.low);
      is_inside &= offset < side.length;
      places[i] = places[i] * side.length + offset;
    }
  }
  return is_inside;
}

void Positions::number(const Batch& batch, std::span<const std::uint32_t> lanes, std::uint32_t* numbers) {
  if (find_places(batch, lanes, numbers)) {
    std::uint32_t* const slots = slots_.data();
    std::uint32_t count = boxed_;
    for (std::size_t i = 0; i < lanes.size(); ++i) {
      std::uint32_t& slot = slots[numbers[i]];
      const std::uint32_t is_new = slot == 0 ? 1 : 0;
      count += is_new;
      slot |= count & (0 - is_new);
      numbers[i] = slot - 1;
    }
    boxed_ = count;
    return;
  }
  std::array<std::int64_t, kMostPositionNames> position{};
  for (std::size_t i = 0; i < lanes.size(); ++i) {
    for (std::size_t name = 0; name < box_.size(); ++name) position[name] = batch[name][lanes[i]];
    numbers[i] = number(position.data());
  }
}

double Positions::bytes() const {
  // Positions are numbered in 32 bits, so half of that range counts as out of memory.
  if (size() >= 1U << 31) return INFINITY;
  return hashed_ ? hashed_->bytes() : static_cast<double>(sizeof(std::uint32_t) * slots_.size());
}

double Positions::least_bytes(double count) const {
  return hashed_ || count > most_slots_ ? count * StateSet::least_bytes(box_.size()) : bytes();
}

}  // namespace gridcheck
