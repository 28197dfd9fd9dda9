#include "solvers/walks/seen_positions.h"

#include <utility>

#include "problems/walks/rule.h"
#include "solvers/walks/positions.h"

namespace gridcheck {

unsigned SeenPositions::insert_outside_the_box(const std::int64_t* position, unsigned tag) {
  const PositionBox old_box = *std::exchange(box_, box_->widened(position, Positions::most_slots(memory_)));
  if (!box_) {
    double count = 0;
    for (std::uint32_t place = 0; place < 4 * tags_.size(); ++place)
      count += tag_at(tags_, place) != 0 ? 1 : 0;
    charge_memory(StateSet::bytes_for(names_, count), memory_);
  }
  const std::vector<std::uint8_t> old_tags = std::exchange(
      tags_, std::vector<std::uint8_t>(box_ ? static_cast<std::size_t>(box_->volume()) / 4 + 1 : 0));
  std::array<std::int64_t, kMostPositionNames> known{};
  for (std::uint32_t place = 0; place < 4 * old_tags.size(); ++place) {
    if (tag_at(old_tags, place) == 0) continue;
    old_box.find_position(place, known.data());
    insert(known.data(), tag_at(old_tags, place));
  }
  return insert(position, tag);
}

}  // namespace gridcheck
