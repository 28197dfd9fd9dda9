#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

namespace gridcheck {

/// Rows by columns of cells, some of them broken. A broken cell is never taken.
/// An unbroken board stores no cells, so its sides may be as long as 64 bits allow.
class Board {
 public:
  Board() = default;
  /// An unbroken board. Throws std::invalid_argument if a side is below 1.
  Board(std::int64_t rows, std::int64_t cols);
  /// `broken` holds 0 or 1 for each cell, row by row.
  Board(std::int64_t rows, std::int64_t cols, std::vector<std::uint8_t> broken);
  /// Reads a picture such as "x./.x": rows joined by '/', 'x' for a broken cell.
  explicit Board(std::string_view picture);

  std::int64_t rows() const { return rows_; }
  std::int64_t cols() const { return cols_; }
  /// Rows times columns, or the largest int64_t if that overflows.
  std::int64_t cells() const;
  bool broken(std::int64_t row, std::int64_t col) const {
    return !broken_.empty() && broken_[static_cast<std::size_t>(row * cols_ + col)] != 0;
  }
  /// One byte a cell, row by row; empty when no cell is broken.
  const std::vector<std::uint8_t>& broken_cells() const { return broken_; }

  /// The picture that the constructor reads.
  std::string picture() const;

  bool operator==(const Board&) const = default;

 private:
  std::int64_t rows_ = 1;
  std::int64_t cols_ = 1;
  std::vector<std::uint8_t> broken_;
};

std::ostream& operator<<(std::ostream& out, const Board& board);

}  // namespace gridcheck
