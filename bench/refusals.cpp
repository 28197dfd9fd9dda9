// How early solvers refuse, and how needlessly. A drawn problem's board grows until a solver allocates
// enough. It is then solved under a ladder of memory budgets, up to the first that is enough.

#include <fmt/format.h>
#include <rapidcheck.h>

#include <algorithm>
#include <map>

#include "formats/catalogue.h"
#include "generators/generators.h"
#include "solvers/registry.h"
#include "support/heap_meter.h"
#include "support/machine.h"

namespace gridcheck {
namespace {

constexpr double kEnoughBytes = 8 << 20;
constexpr double kMostSteps = 5e8;
constexpr std::int64_t kMostCells = 1'000'000;
/// The ladder begins at a quarter of what is allocated.
constexpr double kRung = 1.25;
constexpr double kLateShare = 0.5;

struct Tally {
  /// For each refusal, the share of the budget that it took.
  std::vector<double> shares;
  /// For each case, the least budget that is enough, over what the run then allocates.
  std::vector<double> margins;
};

struct Attempt {
  bool is_answered = false;
  double bytes = 0;
};

Attempt attempt(const Solver& solver, const Case& instance, const SolveOptions& options) {
  if (refusal(solver, instance, options.memory)) return {};
  const HeapMeter meter;
  try {
    solver.solve(instance, options);
    return {true, static_cast<double>(meter.peak_bytes())};
  } catch (const OutOfMemory&) {
    return {false, static_cast<double>(meter.peak_bytes())};
  }
}

void climb_the_ladder(const Solver& solver, const Case& instance, SolveOptions options, Tally& tally) {
  for (bool was_refused = false;; options.memory *= kRung, was_refused = true) {
    const Attempt tight = attempt(solver, instance, options);
    const double share = tight.bytes / options.memory;
    if (tight.is_answered && !was_refused && share < 1) return;  // with less memory it takes another way
    (tight.is_answered ? tally.margins : tally.shares).push_back(tight.is_answered ? 1 / share : share);
    if (!tight.is_answered && share > kLateShare)
      fmt::print(stderr, "{} took {:.0f}% of its budget to refuse {}, {} x {}\n", solver.name, 100 * share,
                 instance.problem->name, instance.board.rows(), instance.board.cols());
    if (tight.is_answered) return;
  }
}

ProblemPtr drawn_problem(const Solver& solver, std::uint64_t seed) {
  const auto is_taken = [&](const Problem& problem) { return takes(solver, problem); };
  std::vector<ProblemPtr> listed;
  std::ranges::copy_if(catalogue(), std::back_inserter(listed),
                       [&](const ProblemPtr& each) { return is_taken(*each); });
  static const std::vector<RandomRules> rules = all_random_rules();
  const rc::Gen<ProblemPtr> random = random_problems(rules, is_taken);
  Problem problem =
      *generate(listed.empty() ? random : rc::gen::oneOf(rc::gen::elementOf(listed), random), seed);
  problem = family_of(problem).widen(problem);
  problem.limits.rows = problem.limits.cols = problem.limits.cells = kMostCells;
  return share(std::move(problem));
}

void try_a_problem(const Solver& solver, std::uint64_t seed, Tally& tally) try {
  const ProblemPtr problem = drawn_problem(solver, seed);
  const std::int64_t aspect = problem->given->square ? 1 : std::array{1, 2, 20}[seed % 3];
  SolveOptions options{.spare_steps = kMostSteps, .wants_witness = seed % 2 == 0};
  for (std::int64_t side = 4; aspect * side * side <= kMostCells; side += 1 + side / 12 + side / 32 * 8) {
    const Case instance = generate(case_generator(problem, rc::gen::just(Shape{aspect * side, side})), seed);
    if (!takes(solver, *problem) || solver.cost(instance).steps > 10 * kMostSteps) return;
    const Attempt ample = attempt(solver, instance, options);
    if (!ample.is_answered) return;
    if (ample.bytes < kEnoughBytes) continue;
    options.spare_steps *= 10;
    options.memory = ample.bytes / 4;
    return climb_the_ladder(solver, instance, options, tally);
  }
} catch (const Error&) {
  return;  // it gave up, or the rule does not hold on so large a board
}

void print_row(std::string_view name, Tally tally) {
  if (tally.shares.empty()) return;
  std::ranges::sort(tally.margins);
  std::ranges::sort(tally.shares);
  const auto median = [](const std::vector<double>& sorted) { return sorted[sorted.size() / 2]; };
  fmt::print("| `{}` | {} | {} | {:.0f}% | {:.0f}% | {} | {:.1f} | {:.1f} |\n", name, tally.margins.size(),
             tally.shares.size(), 100 * median(tally.shares), 100 * tally.shares.back(),
             std::ranges::count_if(tally.shares, [](double share) { return share > kLateShare; }),
             median(tally.margins), tally.margins.back());
}

}  // namespace
}  // namespace gridcheck

int main(int count, char** arguments) {
  using namespace gridcheck;
  if (count < 3) {
    fmt::print(stderr, "usage: refusals SEED SECONDS_A_SOLVER [SOLVER...]\n");
    return 2;
  }
  const std::vector<std::string_view> wanted(arguments + 3, arguments + count);
  fmt::print(
      "| Solver | Cases | Refusals | Median share taken | Most | Over half | Median margin | Most |\n"
      "| --- | --: | --: | --: | --: | --: | --: | --: |\n");
  for (const Solver* solver : solvers()) {
    if (!wanted.empty() && std::ranges::count(wanted, solver->name) == 0) continue;
    Tally tally;
    const double end = now() + std::stod(arguments[2]);
    for (std::uint64_t seed = std::stoull(arguments[1]); now() < end; ++seed)
      try_a_problem(*solver, seed, tally);
    print_row(solver->name, tally);
  }
}
