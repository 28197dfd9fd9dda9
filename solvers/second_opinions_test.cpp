// A slower solver is kept only while some case has no second opinion without it.

#include <gtest/gtest.h>

#include "solvers/placements/test_cases.h"

namespace gridcheck {
namespace {

bool has_two_opinions(const Case& instance, const Solver* without) {
  constexpr double kMostDefaultMemory = 0x1p32;
  std::vector<const Solver*> able;
  for (const Solver* solver : solvers()) {
    if (solver != without && !refusal(*solver, instance, kMostDefaultMemory)) able.push_back(solver);
  }
  return std::ranges::any_of(able, [&](const Solver* other) { return is_second_opinion(*other, able[0]); });
}

TEST(SecondOpinion, WouldBeLostWithEachUntunedSolver) {
  const std::string no_table = "\ngiven = { rows = '1..99', cols = '1..99' }\ninput.format = 'rows cols'\n";
  const Case one_piece = case_of("goal = 'count'\nconnected = true", Board(5, 5));
  const Case longest_paths =
      case_of("goal = 'max'\nlines = 'path'" + no_table + "output.text = '{answer} {ways}'", Board(5, 5));
  const std::vector<std::pair<std::string, Case>> needs{
      {"row-dp", case_of("goal = 'count'\nforbid = ['##', '#/#']\ntaken = 3", Board(30'000, 4))},
      {"memo-dp", case_of("goal = 'count'\nmodulus = 7\nforbid = ['#.', '#/./#/.']", Board(30, 14))},
      {"broken-profile", case_of("cses-2181", Board(10, 10))},
      {"matching", case_of("seating", Board(80, 80))},
      {"cell-profile", one_piece},
      {"row-profile", one_piece},
      {"plug-dp", longest_paths},
      {"simpath", longest_paths},
      {"walk-memo", case_of("goal = 'count'" + no_table + "walk.moves = ['down']", Board(5, 5))},
  };
  for (const auto& [name, instance] : needs) {
    EXPECT_TRUE(has_two_opinions(instance, nullptr)) << name;
    EXPECT_FALSE(has_two_opinions(instance, &find_solver(name))) << name;
  }
}

}  // namespace
}  // namespace gridcheck
