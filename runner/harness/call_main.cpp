// Comes after a bare Solution class. Calls GRIDCHECK_METHOD on each line of input, a board as nested lists.

#include <unistd.h>

#include <cstdio>
#include <iostream>
#include <string>
#include <vector>

int main() {
  // As on the site, what the solution prints is not its answer.
  std::FILE* answers = fdopen(dup(STDOUT_FILENO), "w");
  dup2(STDERR_FILENO, STDOUT_FILENO);
  std::vector<std::string> lines;
  for (std::string line; std::getline(std::cin, line);) lines.push_back(line);
  for (const std::string& line : lines) {
    std::vector<std::vector<char>> board;
    for (std::size_t at = 1; at < line.size(); ++at) {
      if (line[at] == '[') board.emplace_back();
      if (line[at] == '"') {
        board.back().push_back(line[at + 1]);
        at += 2;
      }
    }
    // On the heap, since solutions keep large tables as members.
    Solution* solution = new Solution();
    std::fprintf(answers, "%s\n", std::to_string(solution->GRIDCHECK_METHOD(board)).c_str());
    delete solution;
  }
  return std::fclose(answers);
}
