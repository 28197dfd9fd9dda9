// Right for boj-14712, but wrong for boj-14700: it never takes the modulus.

#include <algorithm>
#include <cstdint>
#include <iostream>
#include <numeric>
#include <vector>

int main() {
  int rows = 0, cols = 0;
  std::cin >> rows >> cols;
  if (rows < cols) std::swap(rows, cols);
  const unsigned size = 2U << cols;
  const unsigned block = 1U | 3U << (cols - 1);
  std::vector<std::uint64_t> ways(size);
  ways[0] = 1;
  for (int cell = 0; cell < rows * cols; ++cell) {
    std::vector<std::uint64_t> next(size);
    for (unsigned mask = 0; mask < size; ++mask) {
      next[mask * 2 % size] += ways[mask];
      if (cell % cols == 0 || (mask & block) != block) next[mask * 2 % size + 1] += ways[mask];
    }
    ways.swap(next);
  }
  std::cout << std::accumulate(ways.begin(), ways.end(), std::uint64_t{0}) << '\n';
}
