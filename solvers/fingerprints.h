#pragma once

#include <array>

#include "solvers/state_set.h"

namespace gridcheck {

/// A set of states that keeps only a hash of each (hash compaction), and a tag: 10 to 15 bytes a state. The
/// chance that it confuses any two of a hundred million is one in a thousand.
class Fingerprints {
 public:
  static constexpr unsigned kTags = 3;

  template <class Word>
  static std::uint64_t of(const Word* state, std::size_t words) {
    std::uint64_t hash = 0;
    for (std::size_t word = 0; word < words; ++word) hash = mixed_word(hash, state[word]);
    return mixed_word(hash, 0) | kTags;
  }

  void prefetch(std::uint64_t hash) {
    const Shard& shard = shard_of(hash);
    __builtin_prefetch(shard.slots.data() + shard.home_of(hash));
  }

  /// Tags run from 1 to kTags. Returns the one that the state had, or 0 if it is new.
  unsigned insert(std::uint64_t hash, unsigned tag = 1) {
    Shard& shard = shard_of(hash);
    if (5 * shard.size >= 4 * shard.slots.size()) shard.grow();
    std::uint64_t& slot = shard.slot_of(hash);
    if (slot != 0) return slot & kTags;
    slot = hash - kTags + tag;
    ++shard.size;
    return 0;
  }

  void clear() {
    for (Shard& shard : shards_) {
      std::ranges::fill(shard.slots, 0);
      shard.size = 0;
    }
  }

 private:
  /// Each grows by itself, so that growing takes little further memory.
  struct Shard {
    std::vector<std::uint64_t> slots;
    std::size_t size = 0;

    std::size_t home_of(std::uint64_t hash) const { return (hash >> 32) * slots.size() >> 32; }

    std::uint64_t& slot_of(std::uint64_t hash) {
      std::size_t at = home_of(hash);
      while (slots[at] != 0 && (slots[at] | kTags) != hash) at = at + 1 == slots.size() ? 0 : at + 1;
      return slots[at];
    }

    void grow() {
      std::vector<std::uint64_t> old(slots.size() * 3 / 2 + 8);
      old.swap(slots);
      for (const std::uint64_t slot : old) {
        if (slot != 0) slot_of(slot | kTags) = slot;
      }
    }
  };

  Shard& shard_of(std::uint64_t hash) { return shards_[(hash >> 2) % shards_.size()]; }

  std::array<Shard, 16> shards_;
};

}  // namespace gridcheck
