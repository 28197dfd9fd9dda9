#include "solvers/walks/position_box.h"

#include <algorithm>

namespace gridcheck {
namespace {

constexpr double kMostPlaces = 1 << 30;
constexpr double kPlacesForEachCell = 256;
/// No arithmetic on the sides of a box within this can overflow.
constexpr Interval kBoxedValues{-(std::int64_t{1} << 60), std::int64_t{1} << 60};

}  // namespace

double PositionBox::volume() const {
  double volume = 1;
  for (const Side& side : sides_) volume *= static_cast<double>(side.length);
  return volume;
}

bool PositionBox::find_places(const Batch& batch, std::span<const std::uint32_t> lanes,
                              std::uint32_t* places) const {
  if (sides_[0].length == 0) return false;
  // The board's sides are the box's.
  const std::int64_t *rows = batch[0], *cols = batch[1];
  for (std::size_t i = 0; i < lanes.size(); ++i) places[i] = rows[lanes[i]] * board_.cols + cols[lanes[i]];
  std::uint64_t outside = 0;  // in its top bit, which takes no comparison
  for (std::size_t name = 2; name < sides_.size(); ++name) {
    const std::int64_t* values = batch[name];
    const Side side = sides_[name];
    for (std::size_t i = 0; i < lanes.size(); ++i) {
      const std::uint64_t offset =
          static_cast<std::uint64_t>(values[lanes[i]]) - static_cast<std::uint64_t>(side.low);
      outside |= offset | (side.length - 1 - offset);
      places[i] = places[i] * side.length + offset;
    }
  }
  return outside >> 63 == 0;
}

void PositionBox::find_position(std::uint32_t place, std::int64_t* position) const {
  for (std::size_t name = sides_.size(); name-- > 0; place /= sides_[name].length)
    position[name] = sides_[name].low + static_cast<std::int64_t>(place % sides_[name].length);
}

std::optional<PositionBox> PositionBox::widened(const std::int64_t* position, double most_places) const {
  if (!std::all_of(position, position + sides_.size(),
                   [](std::int64_t value) { return kBoxedValues.holds(value); }))
    return std::nullopt;
  PositionBox wider = *this;
  wider.sides_[0] = {0, static_cast<std::uint64_t>(board_.rows)};
  wider.sides_[1] = {0, static_cast<std::uint64_t>(board_.cols)};
  for (std::size_t name = 2; name < sides_.size(); ++name) {
    Side& side = wider.sides_[name];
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
  }
  const double cells = static_cast<double>(board_.rows) * static_cast<double>(board_.cols);
  if (wider.volume() > std::min({most_places, kMostPlaces, kPlacesForEachCell * cells})) return std::nullopt;
  return wider;
}

}  // namespace gridcheck
