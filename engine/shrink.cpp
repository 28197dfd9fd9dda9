#include "engine/shrink.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "generators/schedule.h"
#include "generators/shrinks.h"
#include "support/errors.h"
#include "support/machine.h"

namespace gridcheck {
namespace {

constexpr std::size_t kMostCasesToSimplify = 8;
constexpr std::uint64_t kBoardsToPair = 24;
constexpr std::uint64_t kFewCases = 4096;
constexpr std::uint64_t kMostCasesToSample = 3000;
constexpr std::uint64_t kMostCasesToProve = 20'000;
constexpr double kMostProofSeconds = 8;
constexpr std::int64_t kMostCellsToRead = 25;

std::int64_t cells_in(const std::vector<Case>& cases) {
  std::int64_t cells = 0;
  for (const Case& instance : cases) cells += std::min(instance.weight(), kMostDrawnCells);
  return cells;
}

class Shrinker {
 public:
  Shrinker(const Trial& trial, Failure failure, const ShrinkOptions& options)
      : trial_(trial), options_(options), best_(std::move(failure)) {}

  Shrunk run() {
    if (is_sequence()) shrink_sequence();
    if (is_sequence()) return {best_, Smaller::unknown, trail_};
    shrink_board();
    if (deserves_overtime()) {
      options_.search.deadline = now() + options_.overtime;
      shrink_board();
    }
    const Smaller smaller = what_smaller_cases_do();
    return {best_, smaller, trail_, deserves_overtime()};
  }

 private:
  bool is_sequence() const { return best_.cases.size() > 1; }
  const ProblemPtr& problem() const { return best_.cases[0].problem; }
  std::int64_t cells() const { return best_.cases[0].board.cells(); }

  /// A failure at a limit needs its size.
  bool deserves_overtime() const {
    return options_.overtime > 0 && !has_no_step_left_ && best_.cases[0].weight() > kMostCellsToRead &&
           !is_resource_verdict(best_.verdict());
  }

  void accept(Failure failure) {
    has_no_step_left_ = false;
    if (failure.cases[0].problem != problem()) options_.listed_passed = 0;
    trail_.push_back(std::move(best_.cases));
    best_ = std::move(failure);
  }

  bool smaller_have_passed() const {
    return Enumeration(problem()).count_below(cells()).value_or(kEndless) <= options_.listed_passed;
  }

  Smaller what_smaller_cases_do() {
    const bool batched = trial_.subject->most_cases_a_run() > 1;
    const Enumeration sampled(problem());
    // On the smallest board the claim would be empty, and say nothing of the lists.
    if (sampled.count_below(cells()) == 0)
      return best_.cases[0].weight() > cells() ? Smaller::unknown : Smaller::pass_alone;
    if (!batched && smaller_have_passed()) return Smaller::pass_alone;
    if (!sampled.count_below(cells())) {
      const Enumeration whole(problem(), Enumeration::Breadth::whole);
      if (whole.count_below(cells()).value_or(kEndless) <=
          std::min(kMostCasesToProve, options_.most_fresh_cases))
        return try_smaller_alone(whole) ? Smaller::pass_alone : Smaller::unknown;
    }
    if (!batched) return Smaller::unknown;
    return try_smaller_alone(sampled) ? Smaller::pass_alone
           : smaller_have_passed()    ? Smaller::pass_in_batches
                                      : Smaller::unknown;
  }

  void shrink_sequence() {
    try {
      for (bool shrank = true; shrank && is_sequence();)
        shrank = drop_cases() || find_smaller_pair() || simplify_cases();
    } catch (const Stopped&) {
      return;
    }
  }

  /// Deleting parts can stick at a board that is not the smallest, so it takes turns with a fresh search.
  void shrink_board() {
    for (bool shrank = true; shrank;) {
      // Deleting can use up any time on a large board, so some is kept for the fresh search.
      const bool finished = delete_parts(now() + (options_.search.deadline - now()) * 0.6);
      const std::int64_t before = cells();
      try {
        if (!smaller_have_passed()) search_afresh();
      } catch (const Starved&) {
        options_.most_fresh_cases = 0;  // no smaller board may be legal
      }
      if (cells() == before && !finished) delete_parts(options_.search.deadline);
      shrank = cells() < before;
    }
  }

  /// Returns whether every smaller case passes as an input of its own. It goes on past a first second only
  /// if it can finish.
  bool try_smaller_alone(const Enumeration& listed) {
    const Source smaller = listed.source_below(cells());
    options_.search.most_batch = 1;
    const double start = now();
    SearchOptions options = options_.search;
    options.grace = INFINITY;
    options.deadline = start + 1;
    SearchResult result = search(trial_, smaller, options);
    const double seconds_for_all =
        (now() - start) * static_cast<double>(smaller.size) / static_cast<double>(result.next + 1);
    if (!result.failure && result.coverage.unjudged == 0 && seconds_for_all < kMostProofSeconds) {
      options.first = result.next;
      options.deadline = start + 1.5 * kMostProofSeconds;
      result = search(trial_, smaller, options);
    }
    if (result.failure) accept(*result.failure);
    return result.coverage.fewest_cells_unjudged >= cells() &&
           listed.count_below(cells()).value_or(kEndless) <= result.next;
  }

  /// Keeps the first single case that fails.
  SearchResult search_singles(const Source& source, std::uint64_t first, double deadline) {
    SearchOptions options = options_.search;
    options.first = first;
    options.deadline = deadline;
    SearchResult result = search(trial_, source, options);
    if (result.failure && result.failure->cases.size() > 1) {
      options_.search.most_batch = 1;  // a second fault, across cases, would hide this one
      return search_singles(source, first, deadline);
    }
    if (result.failure) accept(*result.failure);
    return result;
  }

  /// Returns whether it ran out of steps before it ran out of time. After a small step that works, it goes on
  /// from the same place, not from the steps that have just failed.
  bool delete_parts(double deadline) {
    for (std::uint64_t first = 0; true;) {
      const std::int64_t before = best_.cases[0].weight();
      const Shrinks shrinks(best_.cases[0]);
      const Source steps{shrinks.size(), [&](std::uint64_t number) {
                           std::optional<Case> simpler = shrinks.at(number);
                           return simpler && trial_.applies_to(*simpler->problem) ? simpler : std::nullopt;
                         }};
      const SearchResult result = search_singles(steps, first, deadline);
      const bool finished = result.next >= steps.size;
      if (!result.failure && (first == 0 || !finished)) return has_no_step_left_ = finished;
      first = result.failure && best_.cases[0].weight() > before / 4 * 3 ? result.next : 0;
    }
  }

  /// Goes by rising size, so that the first to fail is the smallest. Returns whether one failed.
  bool search_listed(const Enumeration& listed, std::uint64_t end, double deadline) {
    Source source = listed.source_below(cells());
    source.size = std::min(source.size, end);
    if (options_.listed_passed >= source.size) return false;
    const SearchResult result = search_singles(source, options_.listed_passed, deadline);
    options_.listed_passed = result.coverage.listed_passed(listed, result.next);
    return result.failure.has_value();
  }

  void search_afresh() {
    const Enumeration listed(problem());
    const std::optional<std::uint64_t> smaller = listed.count_below(cells());
    const std::uint64_t few = std::min(kFewCases, options_.most_fresh_cases);
    if (smaller && *smaller - options_.listed_passed <= few) {
      search_listed(listed, kEndless, options_.search.deadline);
      return;
    }
    // In batches the smallest cases take a few runs in all, where each step down by sampling takes as many.
    if (trial_.subject->most_cases_a_run() > 1 && options_.search.most_batch > 1 && listed.sample().empty() &&
        search_listed(listed, few, std::midpoint(now(), options_.search.deadline)))
      return;
    const Schedule schedule(problem(),
                            {options_.seed + cells(), options_.listed_passed, cells() - 1, options_.easing});
    Source source = schedule.source();
    // Where values are only sampled, more cases prove nothing more.
    source.size = std::min(
        {source.size, options_.most_fresh_cases, listed.sample().empty() ? kEndless : kMostCasesToSample});
    const SearchResult result = search_singles(source, 0, options_.search.deadline);
    options_.listed_passed = result.coverage.listed_passed(listed, schedule.listed_before(result.next));
  }

  bool still_fails(const std::vector<Case>& cases) {
    const auto stop = [&] { return now() > options_.search.deadline || interrupted(); };
    if (stop()) throw Stopped();
    std::optional<Failure> failure = judge(trial_, cases, {options_.search.hurry, stop}).failure;
    if (!failure || !trial_.blames(*failure)) return false;
    accept(std::move(*failure));
    return true;
  }

  bool drop_cases() {
    const std::size_t before = best_.cases.size();
    if (best_.culprit && *best_.culprit + 1 < before)
      still_fails(
          {best_.cases.begin(), best_.cases.begin() + static_cast<std::ptrdiff_t>(*best_.culprit) + 1});
    for (auto length = std::ssize(best_.cases) / 2; length > 0; length /= 2) {
      for (std::ptrdiff_t first = 0;
           first + length <= std::ssize(best_.cases) && length < std::ssize(best_.cases);) {
        std::vector<Case> rest = best_.cases;
        rest.erase(rest.begin() + first, rest.begin() + first + length);
        if (!still_fails(rest)) first += length;
      }
    }
    return best_.cases.size() < before;
  }

  /// State that is not reset nearly always shows on two tiny boards.
  bool find_smaller_pair() {
    if (std::exchange(pairs_tried_, true)) return false;
    const Enumeration boards(best_.cases[0].problem);
    const std::uint64_t count = std::min(boards.size(), kBoardsToPair);
    std::vector<std::vector<Case>> pairs;
    for (std::uint64_t i = 0; i < count * count; ++i) {
      const std::optional<Case> first = boards.at(i / count), second = boards.at(i % count);
      if (first && second) pairs.push_back({*first, *second});
    }
    std::ranges::stable_sort(pairs, {}, cells_in);
    const double give_up = now() + (options_.search.deadline - now()) / 3;
    for (const std::vector<Case>& pair : pairs) {
      if (now() > give_up || (best_.cases.size() == 2 && cells_in(pair) >= cells_in(best_.cases))) break;
      if (still_fails(pair)) return true;
    }
    return false;
  }

  bool simplify_cases() {
    for (std::size_t place = 0; best_.cases.size() <= kMostCasesToSimplify && place < best_.cases.size();
         ++place) {
      const Shrinks shrinks(best_.cases[place]);
      for (std::size_t step = 0; step < shrinks.size(); ++step) {
        std::vector<Case> changed = best_.cases;
        const std::optional<Case> simpler = shrinks.at(step);
        if (!simpler) continue;
        changed[place] = *simpler;
        if (still_fails(changed)) return true;
      }
    }
    return false;
  }

  const Trial& trial_;
  ShrinkOptions options_;
  Failure best_;
  bool pairs_tried_ = false;
  bool has_no_step_left_ = false;
  std::vector<std::vector<Case>> trail_;
};

}  // namespace

Shrunk shrink(const Trial& trial, Failure failure, const ShrinkOptions& options) {
  return Shrinker(trial, std::move(failure), options).run();
}

}  // namespace gridcheck
