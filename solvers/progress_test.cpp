#include <gtest/gtest.h>

#include <map>

#include "solvers/placements/test_cases.h"
#include "solvers/walks/start_share.h"
#include "support/errors.h"
#include "support/pace.h"

namespace gridcheck {
namespace {

/// A survey is forced so that a small case is weighed, and reported on, as a large one is.
const SolveOptions kSurveyed{.forced = {bit_of(Switch::surveyed)}};

Case case_without_a_table(const std::string& rule, std::int64_t rows, std::int64_t cols) {
  return case_of(rule + "\ngiven = { rows = '1..99999', cols = '1..99999' }\ninput.format = 'rows cols'",
                 Board(rows, cols));
}

std::vector<Progress> reports_of(const std::string& solver, const Case& instance, SolveOptions options = {}) {
  std::vector<Progress> reports;
  options.progress = [&](const Progress& progress) { reports.push_back(progress); };
  find_solver(solver).solve(instance, options);
  return reports;
}

/// Its matching takes several rounds.
Board scattered_board(std::int64_t side) {
  return make_board(
      side, side, [](std::int64_t row, std::int64_t col) { return (row * row + col * col * col) % 11 < 2; });
}

TEST(Progress, EverySolverButGridMatchingShowsThatItGoesOn) {
  const Case nemo = case_of("boj-14700", Board(8, 8));
  const Case gains = case_without_a_table("goal = 'max'\nforbid = ['##', '#/#']\ngain = 'r * c % 7'", 13, 13);
  const Case path = case_of("goal = 'count'\nlines = 'path'", Board(10, 10));
  const Case walk = case_without_a_table(
      "goal = 'max'\nwalk = { start = 'top-left', moves = ['down', 'right'] }", 500, 500);
  const std::map<std::string_view, Case> jobs{
      {"row-dp", nemo},
      {"memo-dp", nemo},
      {"broken-profile", nemo},
      {"transfer", nemo},
      {"matrix-power", case_of("boj-14700", Board(1'000'000'000, 4))},
      {"matching", case_of("seating", scattered_board(60))},
      {"as-plain", case_without_a_table("goal = 'count'\nforbid = ['##/##']\nopen = 'r != c'", 8, 8)},
      {"cell-profile", gains},
      {"row-profile", gains},
      {"min-cut", gains.on(Board(200, 200))},
      {"plug-dp", path},
      {"simpath", path},
      {"plug-transfer", path},
      {"walk-memo", walk},
      {"walk-sweep", walk},
  };
  for (const Solver* solver : solvers()) {
    if (solver == &kGridMatching) continue;
    SCOPED_TRACE(solver->name);
    const std::vector<Progress> reports = reports_of(std::string(solver->name), jobs.at(solver->name));
    ASSERT_GE(reports.size(), 2U);
    const auto advance = [](const Progress& progress) { return std::pair(progress.share, progress.count); };
    EXPECT_TRUE(std::ranges::is_sorted(reports, {}, advance));
    EXPECT_LT(advance(reports.front()), advance(reports.back()));
    EXPECT_TRUE(reports.back().share == 0 ? !reports.back().noun.empty()
                                          : reports.back().share > 0.5 && reports.back().share <= 1);
  }
}

TEST(Progress, OfAWalkWithNoMovesIsTheShareOfItsStarts) {
  const auto share_before = [](const std::string& start, std::int64_t row, std::int64_t col) {
    const Case instance = case_without_a_table("goal = 'max'\nwalk.start = " + start, 1000, 1000);
    return share_of_starts_before(instance, std::array<std::int64_t, 4>{row, col, 1, 1}).value_or(-1);
  };
  const std::string rectangles = "{ h = '1..rows - r', w = '1..cols - c' }";
  EXPECT_EQ(share_before(rectangles, 0, 0), 0);
  EXPECT_NEAR(share_before(rectangles, 100, 0), 1 - 0.9 * 0.9, 0.03);
  EXPECT_NEAR(share_before(rectangles, 500, 0), 1 - 0.5 * 0.5, 0.03);
  EXPECT_NEAR(share_before("{ s = '1..min(rows - r, cols - c)' }", 500, 0), 11.0 / 16, 0.03);
  EXPECT_NEAR(share_before("{ r = '7', c = '-5000..5000' }", 7, 250), 0.25, 0.03);
  EXPECT_EQ(share_before("{ s = '0..9 / (r / 500)' }", 0, 0), -1);
}

TEST(Progress, OfAWalkFollowsItsMoves) {
  const Case jumps = case_without_a_table(
      "goal = 'max'\nwalk = { start = { r = '0' }, moves = [{ r = 'r + 1', c = '0..cols - 1 - r' }] }", 200,
      200);
  const std::vector<Progress> reports = reports_of("walk-sweep", jumps, kSurveyed);
  EXPECT_EQ(reports.front().stage, "surveying");
  const auto half_way =
      std::ranges::find_if(reports, [](const Progress& progress) { return progress.share > 0.5; });
  ASSERT_NE(half_way, reports.end());
  // A row of n cells has n * n moves, so half of them are made with (1/2)^(2/3) of the positions to go.
  EXPECT_NEAR(static_cast<double>(half_way->count) / (200 * 200 / 2.0), 1 - std::pow(0.5, 2.0 / 3), 0.03);
}

TEST(Progress, HasNoShareWhereScoresMayGoRoundACircle) {
  const Case roams = case_without_a_table(
      "goal = 'min'\nwalk = { start = 'top-left', moves = ['up', 'down', 'left', 'right'], gain = 'r * c % "
      "7' }",
      200, 200);
  const std::vector<Progress> reports = reports_of("walk-sweep", roams, kSurveyed);
  EXPECT_EQ(std::ranges::max(reports, {}, &Progress::share).share, 0);
  EXPECT_EQ(reports.back().noun, "move");
}

TEST(Progress, AllowsForTheDigitsOfAnExactCount) {
  for (const char* solver : {"row-dp", "broken-profile"}) {
    const auto share_of_half_the_rows = [&](const std::string& problem) {
      const std::vector<Progress> reports = reports_of(solver, case_of(problem, Board(50'000, 1)));
      return reports[reports.size() / 2].share;
    };
    EXPECT_NEAR(share_of_half_the_rows("boj-14700"), 0.5, 0.01) << solver;
    EXPECT_NEAR(share_of_half_the_rows("nemo"), 0.25, 0.05) << solver;
  }
}

TEST(Progress, IsTimedFromItsFirstShare) {
  Pace pace;
  EXPECT_FALSE(pace.seconds_left(0, 9));
  EXPECT_FALSE(pace.seconds_left(0.25, 10));
  EXPECT_FALSE(pace.seconds_left(0.25, 19));
  EXPECT_EQ(pace.seconds_left(0.5, 20), 20);
  EXPECT_FALSE(pace.seconds_left(0.125, 21)) << "the work began again";
  EXPECT_FALSE(pace.seconds_left(0.126, 22));
  EXPECT_NEAR(pace.seconds_left(0.13, 31).value_or(0), 1740, 1);
}

TEST(Progress, ShowsTheStepsRunningOut) {
  const Case endless = case_without_a_table("goal = 'count'\nwalk.start = { n = '0..1000000000000' }", 1, 1);
  double spent = 0;
  const SolveOptions options{.progress = [&](const Progress& progress) { spent = progress.share_of_steps; },
                             .spare_steps = 1e7};
  EXPECT_THROW(find_solver("walk-sweep").solve(endless, options), OutOfSteps);
  EXPECT_GT(spent, 0.99);
}

}  // namespace
}  // namespace gridcheck
