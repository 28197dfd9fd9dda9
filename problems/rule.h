#pragma once

#include <compare>
#include <string>
#include <string_view>
#include <vector>

namespace gridcheck {

constexpr int kMostPictureSide = 8;
constexpr int kMostPictures = 64;

/// A forbidden pattern ('#' taken, '.' not taken, '?' either) or a tile ('#' its cells, '.' the rest).
struct Picture {
  int rows = 1;
  int cols = 1;
  std::string cells = "#";  // row by row

  /// From rows joined by '/'. Throws Error if they differ in length or the size is past the limit.
  static Picture parse(std::string_view text);
  std::string text() const;
  char at(int row, int col) const { return cells[row * cols + col]; }
  Picture part(int top, int left, int height, int width) const;
  /// The smallest part that holds every '#'. There must be one.
  Picture tight() const;

  auto operator<=>(const Picture&) const = default;
};

struct Rule {
  enum class Kind { forbid, tiles };

  Kind kind = Kind::forbid;
  /// Tiles are tight and distinct.
  std::vector<Picture> pictures;

  bool tiling() const { return kind == Kind::tiles; }
  std::vector<std::string> texts() const;
  bool operator==(const Rule&) const = default;
};

}  // namespace gridcheck
