#include "solvers/walks/positions.h"

#include <cmath>
#include <utility>

#include "problems/walks/rule.h"

namespace gridcheck {

Positions::Positions(const Board& board, std::size_t names, double memory, const WalkCensus* census)
    : memory_(memory), box_(board, names) {
  if (census == nullptr) return;
  if (census->box) {
    box_ = *census->box;
    slots_.resize(static_cast<std::size_t>(box_.volume()));
  } else {
    hashed_.emplace(names);
  }
}

void Positions::plan(WalkCensus& census, std::size_t names, const std::optional<PositionBox>& box) {
  const double hashed =
      census.positions < kMostNumbered ? StateSet::bytes_for(names, census.positions) : INFINITY;
  const double boxed = box ? sizeof(std::uint32_t) * box->volume() : INFINITY;
  census.box = boxed <= hashed ? box : std::nullopt;
  census.numbering_bytes = std::min(boxed, hashed);
}

std::uint32_t Positions::number_outside_the_box(const std::int64_t* position) {
  const std::size_t names = box_.names();
  const std::optional<PositionBox> wider = box_.widened(position, most_slots(memory_));
  if (!wider) charge_memory(StateSet::bytes_for(names, boxed_), memory_);
  const std::vector<std::uint32_t> old_slots = std::exchange(
      slots_, std::vector<std::uint32_t>(wider ? static_cast<std::size_t>(wider->volume()) : 0));
  std::vector<std::int64_t> by_number(wider ? 0 : boxed_ * names);
  std::array<std::int64_t, kMostPositionNames> known{};
  for (std::uint32_t place = 0; place < old_slots.size(); ++place) {
    if (old_slots[place] == 0) continue;
    box_.find_position(place, known.data());
    if (wider) {
      slots_[wider->place_of(known.data())] = old_slots[place];
    } else {
      std::copy_n(known.data(), names, &by_number[(old_slots[place] - 1) * names]);
    }
  }
  if (wider) {
    box_ = *wider;
  } else {
    hashed_.emplace(names);
  }
  for (std::size_t first = 0; first < by_number.size(); first += names) number(&by_number[first]);
  return number(position);
}

void Positions::number(const Batch& batch, std::span<const std::uint32_t> lanes, std::uint32_t* numbers) {
  if (!hashed_ && box_.find_places(batch, lanes, numbers)) {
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
    for (std::size_t name = 0; name < box_.names(); ++name) position[name] = batch[name][lanes[i]];
    numbers[i] = number(position.data());
  }
}

double Positions::bytes() const {
  if (static_cast<double>(size()) >= kMostNumbered) return INFINITY;
  return hashed_ ? hashed_->bytes() : static_cast<double>(sizeof(std::uint32_t) * slots_.size());
}

}  // namespace gridcheck
