#pragma once

#include "solvers/fingerprints.h"
#include "solvers/walks/position_box.h"

namespace gridcheck {

/// What a survey keeps in place of Positions: a tag for each, in two bits of a box or beside a fingerprint.
class SeenPositions {
 public:
  SeenPositions(const Board& board, std::size_t names, double memory)
      : names_(names), memory_(memory), box_(std::in_place, board, names) {}

  /// As Fingerprints::insert. Throws OutOfMemory if Positions could not hold those that leave the box.
  unsigned insert(const std::int64_t* position, unsigned tag) {
    if (!box_) return hashed_.insert(Fingerprints::of(position, names_), tag);
    const std::uint32_t place = box_->place_of(position);
    if (place == PositionBox::kOutside) return insert_outside_the_box(position, tag);
    const unsigned known = tag_at(tags_, place);
    tags_[place / 4] |= (known == 0 ? tag : 0) << (place % 4 * 2);
    return known;
  }

  /// Nothing once it would be too large.
  const std::optional<PositionBox>& box() const { return box_; }

 private:
  static unsigned tag_at(const std::vector<std::uint8_t>& tags, std::uint32_t place) {
    return (tags[place / 4] >> (place % 4 * 2)) & Fingerprints::kTags;
  }
  unsigned insert_outside_the_box(const std::int64_t* position, unsigned tag);

  std::size_t names_;
  double memory_;
  std::optional<PositionBox> box_;
  std::vector<std::uint8_t> tags_;
  Fingerprints hashed_;
};

}  // namespace gridcheck
