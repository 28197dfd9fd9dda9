// A solver neither overdraws a tight memory budget, nor gives up on an ample one.

#include <fmt/format.h>

#include "properties/property.h"
#include "properties/subjects.h"
#include "solvers/scoring.h"
#include "support/text.h"

namespace gridcheck {
namespace {

/// Room that is allocated but not yet touched costs nothing, and tables that grow have some.
constexpr double kAllocatedForEachUsed = 2;
constexpr double kAmpleForEachAllocated = 4;
/// No solver counts the compiled rule or its smallest tables.
constexpr double kUncountedBytes = 128 << 10;
/// Nor its witness, or a table that it copies and sums while it reads the board.
constexpr double kUncountedBytesACell = 24;

double least_honest_budget(const Usage& usage, const Case& instance) {
  const double uncounted =
      kUncountedBytes + kUncountedBytesACell * static_cast<double>(instance.stored_cells());
  return (static_cast<double>(usage.bytes) - uncounted) / kAllocatedForEachUsed;
}

/// `is_ample` if the solver is known to need far less.
std::optional<Violation> violation_within(double budget, bool is_ample, const Evidence& evidence) {
  Cutoff cutoff = *evidence.cutoff;
  cutoff.memory = budget;
  cutoff.spare_steps = kUsualSpareSteps;  // looking ahead takes steps too
  const Replies replies = evidence.subject->ask(evidence.cases, cutoff);
  const auto violation = [&](const std::string& what) {
    return Violation{
        0, Answer::words("the same answer within the budget, or a fair refusal"),
        fmt::format("With a budget of {} bytes: {}", with_commas(static_cast<std::uint64_t>(budget)), what)};
  };
  const Execution& run = replies.execution;
  if (run.verdict != Verdict::passed) return violation(run.cause);
  if (!replies.answers[0]) {
    // An estimate before the start may err on the safe side.
    if (!is_ample || least_honest_budget(run.usage, evidence.cases[0]) <= 0) return std::nullopt;
    return violation(fmt::format("it gives up, where {} are enough.", with_commas(evidence.usage.bytes)));
  }
  if (least_honest_budget(run.usage, evidence.cases[0]) > budget)
    return violation(fmt::format("it allocates {}.", with_commas(run.usage.bytes)));
  if (!replies.answers[0]->agrees_with(*evidence.answers[0])) return violation("it gives another answer.");
  return std::nullopt;
}

std::optional<Violation> misjudges_its_memory(const Evidence& evidence) {
  // So small a run cannot overdraw, but it can still go wrong on its way to a refusal.
  if (least_honest_budget(evidence.usage, evidence.cases[0]) <= 0)
    return violation_within(static_cast<double>(evidence.usage.bytes) / 2, false, evidence);
  if (auto overdrawn =
          violation_within(0.95 * least_honest_budget(evidence.usage, evidence.cases[0]), false, evidence))
    return overdrawn;
  // The others go by estimates, and every exact count is charged as if it were the longest.
  const Solver* solver = solver_behind(*evidence.subject);
  const Problem& problem = *evidence.cases[0].problem;
  if ((solver != nullptr && !solver->may_give_up) || (counts_ways(problem) && problem.modulus == 0))
    return std::nullopt;
  return violation_within(kAmpleForEachAllocated * static_cast<double>(evidence.usage.bytes), true, evidence);
}

}  // namespace

constexpr Property kKeepsToItsBudget{
    .name = "keeps_to_its_memory_budget",
    .column = "budget",
    .holds_for =
        [](const Problem& problem, const Subject::Traits& subject) {
          return problem.rule && subject.kind == Subject::Kind::solver;
        },
    .violation = misjudges_its_memory,
    .meters_memory = true,
};

}  // namespace gridcheck
