#pragma once

#include <gmpxx.h>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace gridcheck {

/// One byte a cell, row by row. Under `forbid`, 1 marks a taken cell. Under `tiles`, t + 1 marks the
/// first cell (in reading order) of a copy of tile t.
using Placement = std::vector<std::uint8_t>;

struct Offset {
  int rows = 0;
  int cols = 0;

  bool operator==(const Offset&) const = default;
};

/// Disjoint pairs of cells that cannot both be taken. Each pair costs any placement one cell, so a
/// placement that loses no more than that is best.
struct Matching {
  std::vector<Offset> steps;
  /// One byte a cell: s + 1 if the cell's partner is at steps[s], else 0. A pair is marked at one end.
  std::vector<std::uint8_t> partner;
};

struct Answer {
  /// Absent when no placement is legal (a count is then 0), or when the answer is `text`.
  std::optional<mpz_class> value;
  /// What a subject said in place of a number.
  std::string text;
  Placement placement;
  std::optional<Matching> matching;

  static Answer number(mpz_class number) { return {std::move(number), {}, {}, {}}; }
  static Answer words(std::string words) { return {std::nullopt, std::move(words), {}, {}}; }
  /// Witnesses may differ: a best placement is rarely the only one.
  bool agrees_with(const Answer& other) const { return value == other.value && text == other.text; }
};

}  // namespace gridcheck
