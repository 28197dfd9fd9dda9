// A run whose size cannot be told from its board looks ahead: it is refused early, or not at all.

#include <gtest/gtest.h>

#include "formats/problem_file.h"
#include "solvers/registry.h"
#include "support/errors.h"
#include "support/heap_meter.h"

namespace gridcheck {
namespace {

struct Job {
  std::string solver;
  std::string rule;
  std::int64_t side_that_fits = 0;
  std::int64_t side_too_large = 0;

  Case at(std::int64_t side) const {
    const std::string file = rule + "\ngiven = { rows = '1..9999', cols = 'rows' }\ninput.format = 'rows'";
    return {share(parse_problem(file, "test")), Board(side, side)};
  }
};

const std::string kShortestPath =
    "goal = 'min'\nwalk = { start = 'top-left', moves = ['up', 'down', 'left', 'right'], gain = 'r * c % 7' "
    "}";
const std::string kPathsBySum =
    "goal = 'max'\nwalk = { start = { r = '0', c = '0', s = '0' }, moves = ['down', 'right'], gain = 's', "
    "each = { s = '(s + r * c) % 50' } }";
const std::string kScatteredHoles = "\nopen = '(r * 3 + c * 7) % 23 != 5'";

const std::vector<Job> kJobs{
    {"walk-memo", kShortestPath, 150, 400},
    {"walk-sweep", kShortestPath, 150, 500},
    {"walk-memo", kPathsBySum, 40, 110},
    {"walk-sweep", kPathsBySum, 40, 110},
    {"plug-dp", "goal = 'count'\nmodulus = 7\nlines = 'loop'" + kScatteredHoles, 11, 24},
    {"cell-profile", "goal = 'max'\nforbid = ['##', '#/#']\ngain = 'r + c'" + kScatteredHoles, 14, 26},
};

TEST(LookingAhead, RefusesBeforeAThirdOfTheBudgetIsTaken) {
  constexpr double kBudget = 16 << 20;
  for (const Job& job : kJobs) {
    const Case instance = job.at(job.side_too_large);
    const HeapMeter meter;
    EXPECT_THROW(find_solver(job.solver).solve(instance, {.memory = kBudget}), TooLarge) << job.rule;
    EXPECT_LT(meter.peak_bytes(), kBudget / 3) << job.solver << "\n" << job.rule;
  }
}

TEST(LookingAhead, LetsARunGoOnThatFits) {
  for (const Job& job : kJobs) {
    const Case instance = job.at(job.side_that_fits);
    const HeapMeter meter;
    const Answer answer = find_solver(job.solver).solve(instance, {});
    const auto peak = static_cast<double>(meter.peak_bytes());
    ASSERT_GT(peak, 1e6) << job.rule;
    double share = 0;
    const SolveOptions tight{.memory = 2 * peak,
                             .progress = [&](double done) { share = std::max(share, done); }};
    EXPECT_TRUE(find_solver(job.solver).solve(instance, tight).agrees_with(answer)) << job.rule;
    EXPECT_GT(share, 0.9) << job.solver << "\n" << job.rule;
  }
}

}  // namespace
}  // namespace gridcheck
