// Wrong, for leetcode-1349: fills the even columns or the odd ones. A bare class, as the site takes it.

class Solution {
 public:
  int maxStudents(vector<vector<char>>& seats) {
    array<int, 2> by_parity{};
    for (const vector<char>& row : seats) {
      for (size_t col = 0; col < row.size(); ++col) by_parity[col % 2] += row[col] == '.' ? 1 : 0;
    }
    return max(by_parity[0], by_parity[1]);
  }
};
