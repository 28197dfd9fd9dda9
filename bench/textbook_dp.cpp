#include <algorithm>

#include "bench/baselines.h"

namespace gridcheck::bench {
namespace {

constexpr std::uint32_t kModulus = 1'000'000'007;

/// Bit 0 of a mask is the cell to the left; bit side - 1 is the cell above.
template <TextbookRule kRule>
std::uint32_t count(int side) {
  const std::uint32_t size = 1U << (kRule == TextbookRule::hard_squares ? side : side + 1);
  std::vector<std::uint32_t> ways(size), next(size);
  ways[0] = 1;
  const auto add = [](std::uint32_t& into, std::uint32_t more) {
    into += more;
    into = std::min(into, into - kModulus);  // the conditional subtraction, without a branch
  };
  for (int cell = 0; cell < side * side; ++cell) {
    const int col = cell % side;
    const std::uint32_t left = col > 0 ? 1 : 0;
    const std::uint32_t above = 1U << (side - 1);
    const std::uint32_t diagonals = (col > 0 ? above * 2 : 0) | (col < side - 1 ? above / 2 : 0);
    const std::uint32_t block = 1 | above | above * 2;
    const std::uint32_t neighbours = left | (kRule == TextbookRule::seating ? 0 : above) |
                                     (kRule == TextbookRule::hard_squares ? 0 : diagonals);
    std::fill(next.begin(), next.end(), 0);
    for (std::uint32_t mask = 0; mask < size; ++mask) {
      if (ways[mask] == 0) continue;
      const std::uint32_t shifted = mask << 1 & (size - 1);
      add(next[shifted], ways[mask]);
      if (kRule == TextbookRule::nemo ? col == 0 || (mask & block) != block : (mask & neighbours) == 0)
        add(next[shifted | 1], ways[mask]);
    }
    ways.swap(next);
  }
  std::uint32_t total = 0;
  for (const std::uint32_t each : ways) add(total, each);
  return total;
}

}  // namespace

std::uint32_t textbook_count(TextbookRule rule, int side) {
  switch (rule) {
    case TextbookRule::nemo:
      return count<TextbookRule::nemo>(side);
    case TextbookRule::hard_squares:
      return count<TextbookRule::hard_squares>(side);
    case TextbookRule::kings:
      return count<TextbookRule::kings>(side);
    default:
      return count<TextbookRule::seating>(side);
  }
}

}  // namespace gridcheck::bench
