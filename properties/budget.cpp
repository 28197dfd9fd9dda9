// A solver does not finish within a memory budget that it has overdrawn.

#include <fmt/format.h>

#include "properties/property.h"
#include "support/text.h"

namespace gridcheck {
namespace {

/// Room that is allocated but not yet touched costs nothing, and tables that grow have some.
constexpr double kAllocatedForEachUsed = 2;
/// No solver counts the compiled rule or its smallest tables.
constexpr double kUncountedBytes = 128 << 10;

double least_honest_budget(const Usage& usage) {
  return (static_cast<double>(usage.bytes) - kUncountedBytes) / kAllocatedForEachUsed;
}

std::optional<Violation> overdraws_its_budget(const Evidence& evidence) {
  Cutoff tight = *evidence.cutoff;
  tight.memory = 0.95 * least_honest_budget(evidence.usage);
  const Replies replies = evidence.subject->ask(evidence.cases, tight);
  const auto violation = [&](const std::string& what) {
    return Violation{0, Answer::words("a refusal, or the same answer within the budget"),
                     fmt::format("With a budget of {} bytes: {}",
                                 with_commas(static_cast<std::uint64_t>(*tight.memory)), what)};
  };
  const Execution& run = replies.execution;
  if (run.verdict != Verdict::passed) return violation(run.cause);
  if (!replies.answers[0]) return std::nullopt;
  if (least_honest_budget(run.usage) > *tight.memory)
    return violation(fmt::format("it allocates {}.", with_commas(run.usage.bytes)));
  if (!replies.answers[0]->agrees_with(*evidence.answers[0])) return violation("it gives another answer.");
  return std::nullopt;
}

}  // namespace

constexpr Property kKeepsToItsBudget{
    .name = "keeps_to_its_memory_budget",
    .column = "budget",
    .holds_for =
        [](const Problem& problem, const Subject::Traits& subject) {
          return problem.rule && subject.kind == Subject::Kind::solver;
        },
    .violation = overdraws_its_budget,
    .premise = [](const Evidence& evidence) { return least_honest_budget(evidence.usage) > 0; },
    .meters_memory = true,
};

}  // namespace gridcheck
