#include "mutants/walks/mutants.h"

#include <numeric>
#include <utility>

#include "mutants/walks/textbook.h"
#include "solvers/walks/graph.h"
#include "solvers/walks/solvers.h"

namespace gridcheck {
namespace {

using Sentinel = TextbookSlips::Sentinel;
using Takes = bool (*)(const Problem&);
/// It is given the right answer.
using Spoil = std::function<std::optional<Answer>(const Case&, Answer)>;

bool any_walk(const Problem& /*problem*/) { return true; }
bool best_walk(const Problem& problem) { return optimises(problem.goal); }
bool has_a_witness(const Problem& problem) { return problem.goal != Goal::count; }

FunctionSpec faulty(const std::string& name, Takes takes, const Spoil& spoil, bool gives_witness = false) {
  FunctionSpec spec = solver_spec(kWalkMemo);
  spec.traits = {"walk-" + name, Subject::Kind::solver, gives_witness};
  spec.takes_problem = [takes](const Problem& problem) { return is_walk(problem) && takes(problem); };
  spec.answer = [spoil, right = spec.answer](const Case& instance, const Cutoff& cutoff) {
    std::optional<Answer> answer = right(instance, cutoff);
    return answer ? spoil(instance, std::move(*answer)) : answer;
  };
  return spec;
}

FunctionSpec with_slips(const std::string& name, const TextbookSlips& slips) {
  return faulty(name, best_walk,
                [slips](const Case& instance, const Answer&) { return textbook_answer(instance, slips); });
}

FunctionSpec with_witness(const std::string& name,
                          void (*spoil)(std::vector<std::int64_t>& values, std::ptrdiff_t names)) {
  return faulty(
      name, has_a_witness,
      [spoil](const Case& instance, Answer answer) {
        if (Walk* walk = std::any_cast<Walk>(&answer.witness))
          spoil(walk->values, std::ssize(walk_of(instance).names));
        return answer;
      },
      true);
}

FunctionSpec with_its_budget_times(double factor, const std::string& name) {
  FunctionSpec spec = solver_spec(kWalkMemo);
  spec.traits.name = "walk-" + name;
  spec.answer = [factor, right = spec.answer](const Case& instance, Cutoff cutoff) {
    if (cutoff.memory) *cutoff.memory *= factor;
    return right(instance, cutoff);
  };
  return spec;
}

std::optional<Answer> answer_with_keys(const Case& instance, const WalkKeys& keys) {
  return quick_answer(misread_case(instance, [&](Problem& problem) { problem = with_walk(problem, keys); }));
}

std::optional<Answer> without_the_last_move(const Case& instance, const Answer& /*right*/) {
  WalkKeys keys = walk_of(instance).keys;
  if (keys.moves.size() > 1) keys.moves.pop_back();
  return answer_with_keys(instance, keys);
}

const SolveOptions kFewSteps{.spare_steps = 1e8};

/// Scores are passed on from each position in turn, along the moves that `takes` allows.
Answer passed_on_in(std::span<const std::uint32_t> order, const Case& instance, WalkGraph& graph,
                    const std::function<bool(std::uint32_t from, std::uint32_t to)>& takes) {
  Answer answer = with_scoring(instance, [&](auto scoring) {
    auto scores = graph.scores_at_the_start(scoring);
    for (const std::uint32_t from : order) {
      for (const Edge& edge : graph.moves_from(from)) {
        if (takes(from, edge.to)) scoring.add(scores[edge.to], scores[from], edge.gain, from);
      }
    }
    return graph.answer_from(*instance.problem, scoring, scores);
  });
  answer.witness.reset();
  return answer;
}

/// As if the positions always lay in layers.
Answer in_order_of_discovery(const Case& instance, WalkGraph& graph) {
  std::vector<std::uint32_t> order(graph.size());
  std::iota(order.begin(), order.end(), 0);
  return passed_on_in(order, instance, graph, std::less());
}

/// As if no move led up, or past the next row.
std::optional<Answer> a_row_at_a_time(const Case& instance, const Answer& /*right*/) {
  WalkGraph graph(instance, kFewSteps);
  const std::optional<std::vector<std::uint32_t>> order = graph.topological_order();
  if (!order) return std::nullopt;
  return passed_on_in(*order, instance, graph, [&](std::uint32_t from, std::uint32_t to) {
    const std::int64_t row = graph.explorer.position(from)[kLocalRow];
    return Interval{row, row + 1}.holds(graph.explorer.position(to)[kLocalRow]);
  });
}

bool gains_a_sum(const Problem& problem) { return walk_of(problem).keys.gain.starts_with("sum("); }

/// Prefix sums that are read a row too low leave out the top row of a box.
std::optional<Answer> with_prefix_sums_off_by_one(const Case& instance, const Answer& /*right*/) {
  WalkKeys keys = walk_of(instance).keys;
  keys.gain.insert(keys.gain.find(',') + 1, " 1 +");
  return answer_with_keys(instance, keys);
}

/// A shortcut that leaves out starts: `keeps` is given the names of the last one kept, and of this one.
FunctionSpec with_fewer_starts(const std::string& name,
                               bool (*keeps)(std::span<const std::int64_t>, std::span<const std::int64_t>)) {
  return faulty(
      name, [](const Problem& problem) { return walk_of(problem).moves.empty(); },
      [keeps](const Case& instance, const Answer&) {
        WalkGraph graph(instance, kFewSteps);
        for (const Edge& start : std::exchange(graph.starts, {})) {
          if (graph.starts.empty() ||
              keeps(graph.explorer.position(graph.starts.back().to), graph.explorer.position(start.to)))
            graph.starts.push_back(start);
        }
        return in_order_of_discovery(instance, graph);
      });
}

std::optional<Answer> with_a_late_modulus(const Case& instance, const Answer& right) {
  const std::optional<Answer> exact = before_modulus(instance, right);
  if (!exact) return std::nullopt;
  return Answer::number(wrapped(*exact->value, 64) % instance.problem->modulus);
}

}  // namespace

std::vector<FunctionSpec> walk_mutants() {
  return {
      faulty("misses-the-last-move", any_walk, without_the_last_move),
      faulty("visits-once", any_walk,
             [](const Case& instance, const Answer&) {
               WalkGraph graph(instance, kFewSteps);
               return in_order_of_discovery(instance, graph);
             }),
      faulty("keeps-to-its-rows", any_walk, a_row_at_a_time),
      faulty("prefix-sums-off-by-one", gains_a_sum, with_prefix_sums_off_by_one),
      with_fewer_starts("climbs-up-to-a-gap",
                        [](std::span<const std::int64_t> last, std::span<const std::int64_t> next) {
                          return !std::ranges::equal(last.first(last.size() - 1),
                                                     next.first(last.size() - 1)) ||
                                 last.back() + 1 == next.back();
                        }),
      with_fewer_starts("skips-lower-starts",
                        [](std::span<const std::int64_t> last, std::span<const std::int64_t> next) {
                          return next.size() == 2 || next.back() >= last.back();
                        }),
      faulty("greedy", best_walk,
             [](const Case& instance, const Answer&) { return greedy_answer(instance, false); }),
      faulty(
          "late-modulus",
          [](const Problem& problem) { return problem.goal == Goal::count && problem.modulus != 0; },
          with_a_late_modulus),
      faulty(
          "one-way-to-be-best",
          [](const Problem& problem) { return has_a_witness(problem) && prints_ways(problem); },
          [](const Case&, Answer answer) {
            if (answer.ways > 1) answer.ways = 1;
            return answer;
          }),
      with_its_budget_times(8, "overdraws-its-budget"),
      with_its_budget_times(0.2, "gives-up-on-an-ample-budget"),
      with_slips("skips-the-first-cell", {.skips_the_seed = true}),
      with_slips("skips-the-last-cell", {.backward = true, .skips_the_seed = true}),
      with_slips("starts-from-zero", {.sentinel = Sentinel::in_every_cell}),
      with_slips("infinity-is-a-thousand", {.sentinel = Sentinel::past_the_edge, .sentinel_value = 1000}),
      with_slips("overflows-32-bits", {.has_32_bits = true}),
      with_witness("witness-stops-short",
                   [](std::vector<std::int64_t>& values, std::ptrdiff_t names) {
                     if (std::ssize(values) > names) values.resize(values.size() - names);
                   }),
      with_witness("witness-skips-a-cell",
                   [](std::vector<std::int64_t>& values, std::ptrdiff_t names) {
                     if (std::ssize(values) > 2 * names)
                       values.erase(values.begin() + names, values.begin() + 2 * names);
                   }),
  };
}

}  // namespace gridcheck
