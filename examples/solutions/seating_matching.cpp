// Right, for boj-1014 and boj-11014: seats less a maximum matching between even and odd columns.

#include <iostream>
#include <string>
#include <vector>

int rows, cols;
std::vector<std::string> room;
std::vector<int> mate, visited;

bool augment(int row, int col, int round) {
  for (const bool evict : {false, true}) {
    for (const int r : {row, row - 1, row + 1}) {
      for (const int c : {col - 1, col + 1}) {
        if (r < 0 || r >= rows || c < 0 || c >= cols || room[r][c] == 'x') continue;
        const int seat = r * cols + c;
        if (mate[seat] >= 0) {
          if (!evict || visited[seat] == round) continue;
          visited[seat] = round;
          if (!augment(mate[seat] / cols, mate[seat] % cols, round)) continue;
        }
        mate[seat] = row * cols + col;
        return true;
      }
    }
  }
  return false;
}

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  int cases = 0;
  for (std::cin >> cases; cases > 0; --cases) {
    std::cin >> rows >> cols;
    room.resize(rows);
    for (std::string& line : room) std::cin >> line;
    const int seats = rows * cols;
    mate.assign(seats, -1);
    visited.assign(seats, -1);
    int students = 0;
    for (int seat = 0; seat < seats; ++seat) {
      const int row = seat / cols, col = seat % cols;
      if (room[row][col] == '.' && (col % 2 == 1 || !augment(row, col, seat))) ++students;
    }
    std::cout << students << '\n';
  }
}
