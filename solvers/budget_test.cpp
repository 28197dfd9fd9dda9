// A run that would pass its memory budget is refused before it has taken much of it, and one that fits with
// some room is not refused.

#include <gtest/gtest.h>

#include "formats/judge_input.h"
#include "formats/problem_file.h"
#include "solvers/registry.h"
#include "support/errors.h"
#include "support/heap_meter.h"

namespace gridcheck {
namespace {

struct Job {
  std::string solver;
  std::string rule;
  std::int64_t rows = 0;
  std::int64_t cols = 0;
  bool wants_witness = true;

  Case instance() const {
    const std::string file =
        rule + "\ngiven = { rows = '1..999999', cols = '1..9999' }\ninput.format = 'rows cols'";
    return {share(parse_problem(file, "test")), Board(rows, cols)};
  }
};

struct Attempt {
  std::optional<Answer> answer;
  double bytes = 0;
};

Attempt attempt(const Job& job, const Case& instance, SolveOptions options) {
  options.wants_witness = job.wants_witness;
  const Solver& solver = find_solver(job.solver);
  if (refusal(solver, instance, options.memory)) return {};
  const HeapMeter meter;
  try {
    return {solver.solve(instance, options), static_cast<double>(meter.peak_bytes())};
  } catch (const OutOfMemory&) {
    return {std::nullopt, static_cast<double>(meter.peak_bytes())};
  }
}

/// Raises the budget from a third of what the job allocates, until it is enough.
void expect_only_early_refusals(const Job& job) {
  SCOPED_TRACE(job.solver + "\n" + job.rule);
  const Case instance = job.instance();
  const Attempt ample = attempt(job, instance, {});
  ASSERT_GT(ample.bytes, 3e6);
  Progress last;
  SolveOptions options{.memory = ample.bytes / 3,
                       .progress = [&](const Progress& progress) { last = progress; }};
  Attempt tight = attempt(job, instance, options);
  ASSERT_FALSE(tight.answer);
  for (; !tight.answer; tight = attempt(job, instance, options)) {
    EXPECT_LT(tight.bytes, options.memory / 2);
    ASSERT_LT(options.memory *= 1.3, 3 * ample.bytes);
  }
  EXPECT_TRUE(tight.answer->agrees_with(*ample.answer));
  const bool may_go_round_a_circle = job.solver == "walk-sweep" && instance.problem->goal == Goal::min;
  EXPECT_EQ(last.share > 0.9, !may_go_round_a_circle) << last.share;
}

const std::string kShortestPath =
    "goal = 'min'\nwalk = { start = 'top-left', moves = ['up', 'down', 'left', 'right'], gain = 'r * c % 7' "
    "}";
const std::string kPathsBySum =
    "goal = 'max'\nwalk = { start = { r = '0', c = '0', s = '0' }, moves = ['down', 'right'], gain = 's', "
    "each = { s = '(s + r * c) % 50' } }";
/// Its positions are too far apart for a box.
const std::string kScatteredSums =
    "goal = 'max'\nwalk = { start = { r = '0', c = '0', s = '0' }, moves = ['down', 'right'], "
    "each = { s = '(s + r * c * 100003) % 5000150' } }";
const std::string kFromAnywhere = "goal = 'max'\nwalk = { moves = ['down', 'right'], gain = 'r - c' }";
const std::string kJumpsAlongRows =
    "goal = 'max'\nwalk = { start = 'top-left', moves = ['down', { c = 'c + 1..c + 20' }], gain = 'c % 3' }";
const std::string kExactPaths =
    "goal = 'count'\nwalk = { start = 'top-left', moves = ['down', 'right'], end = 'bottom-right' }";
const std::string kScatteredHoles = "\nopen = '(r * 3 + c * 7) % 23 != 5'";
/// Nothing in the first rows shows how wide it gets.
const std::string kWidensLate = "\nopen = 'r > 40 || c < 4'";

TEST(Weighing, AWalkIsRefusedEarlyOrNotAtAll) {
  for (const char* solver : {"walk-memo", "walk-sweep"}) {
    for (const Job& job : {Job{solver, kShortestPath, 200, 200}, Job{solver, kPathsBySum, 50, 50},
                           Job{solver, kScatteredSums, 50, 50}, Job{solver, kFromAnywhere, 250, 250}})
      expect_only_early_refusals(job);
  }
  expect_only_early_refusals({"walk-sweep", kJumpsAlongRows, 3, 9000, false});
  expect_only_early_refusals({"walk-sweep", kExactPaths, 1000, 1000});
  expect_only_early_refusals({"walk-memo", kExactPaths, 300, 300});
}

TEST(Weighing, AProfileSweepIsRefusedEarlyOrNotAtAll) {
  const std::string no_shared_side = "goal = 'max'\nforbid = ['##', '#/#']\ngain = 'r + c'";
  for (const Job& job : {
           Job{"plug-dp", "goal = 'count'\nmodulus = 7\nlines = 'loop'" + kScatteredHoles, 13, 13},
           Job{"cell-profile", no_shared_side + kScatteredHoles, 15, 15},
           Job{"cell-profile", no_shared_side + kWidensLate, 44, 20, false},
           Job{"row-profile", "goal = 'max'\ntiles = ['##', '#/#']\ngain = 'r - c'" + kScatteredHoles, 2000,
               10},
           Job{"plug-transfer", "goal = 'count'\nmodulus = 7\nlines = 'loop'" + kWidensLate, 50, 15},
       })
    expect_only_early_refusals(job);
}

TEST(Weighing, AForecastSparesTheSurveyOfASweepFarTooLarge) {
  const Job job{"plug-dp", "goal = 'count'\nmodulus = 7\nlines = 'loop'" + kScatteredHoles, 24, 24};
  constexpr double kBudget = 256 << 20;
  const HeapMeter meter;
  EXPECT_THROW(find_solver(job.solver).solve(job.instance(), {.memory = kBudget}), OutOfMemory);
  EXPECT_LT(meter.peak_bytes(), kBudget / 8);
}

TEST(Weighing, ASweepByRowsKeepsNoListOfTheRowsThatItTried) {
  const Job job{"row-profile", "goal = 'max'\ntiles = ['#', '##', '#/#']\ngain = 'r - c'", 10, 10};
  const Attempt run = attempt(job, job.instance(), {.memory = 1 << 20});
  EXPECT_TRUE(run.answer);
  EXPECT_LT(run.bytes, 1 << 20);
}

TEST(Weighing, ATableIsNeitherCopiedNorSummedPastTheBudget) {
  constexpr int kSide = 500;
  std::string input = std::to_string(kSide);
  for (int row = 0; row < kSide; ++row) input += "\n" + std::string(kSide, '.');
  const Case instance =
      parse_input(share(parse_problem(
                      "goal = 'count'\ngiven = { rows = '1..999', cols = 'rows', a = { symbols = '.#' } }\n"
                      "input.format = 'rows / a'\nwalk.enter = \"count(a, '#', 0, 0, r, c) == 0\"",
                      "test")),
                  input)[0];
  constexpr double kBytesOfACopy = 8 * kSide * kSide;
  for (const char* solver : {"walk-memo", "walk-sweep"}) {
    const Attempt refused = attempt({solver}, instance, {.memory = 0.9 * kBytesOfACopy});
    EXPECT_FALSE(refused.answer) << solver;
    EXPECT_LT(refused.bytes, kBytesOfACopy / 4) << solver;
    EXPECT_TRUE(attempt({solver}, instance, {.memory = 2.5 * kBytesOfACopy}).answer) << solver;
  }
}

}  // namespace
}  // namespace gridcheck
