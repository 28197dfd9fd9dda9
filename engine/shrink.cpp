#include "engine/shrink.h"

#include <algorithm>
#include <utility>

#include "engine/schedule.h"
#include "properties/shrinks.h"
#include "support/errors.h"
#include "support/machine.h"

namespace gridcheck {
namespace {

constexpr std::size_t kMostCasesToSimplify = 8;
constexpr std::uint64_t kBoardsToPair = 24;

std::int64_t cells_in(const std::vector<Case>& cases) {
  std::int64_t cells = 0;
  for (const Case& question : cases) cells += std::min(question.board.cells(), kMostDrawnCells);
  return cells;
}

class Shrinker {
 public:
  Shrinker(const Trial& trial, Failure failure, const ShrinkOptions& options)
      : trial_(trial), options_(options), best_(std::move(failure)) {}

  Shrunk run() {
    try {
      while (is_sequence() && (drop_cases() || find_smaller_pair() || simplify_cases())) {
      }
    } catch (const Stopped&) {
      return {best_, false};
    }
    if (is_sequence()) return {best_, false};
    const ProblemPtr first_problem = best_.cases[0].problem;
    while (true) {
      // Deleting can use up any time on a large board, so some is kept for the fresh search.
      delete_parts(now() + (options_.search.deadline - now()) * 0.6);
      if (best_.cases[0].problem != first_problem) options_.listed_passed = 0;
      const std::int64_t cells = best_.cases[0].board.cells();
      const std::optional<std::uint64_t> smaller = Enumeration(best_.cases[0].problem).count_below(cells);
      const auto is_minimal = [&] { return smaller && *smaller <= options_.listed_passed; };
      if (is_minimal() || !search_afresh(cells - 1)) {
        if (!at_fixed_point_) delete_parts(options_.search.deadline);
        if (best_.cases[0].board.cells() == cells) return {best_, is_minimal()};
      }
    }
  }

 private:
  bool is_sequence() const { return best_.cases.size() > 1; }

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
    if (result.failure) best_ = *result.failure;
    return result;
  }

  /// After a step that works, it goes on from the same place, not from the steps that have just failed.
  void delete_parts(double deadline) {
    for (std::uint64_t first = 0; true;) {
      const Case current = best_.cases[0];
      const Shrinks shrinks(current);
      const Source steps{shrinks.size(), [&](std::uint64_t number) {
                           std::optional<Case> simpler = shrinks.at(number);
                           return simpler && trial_.applies_to(*simpler->problem) ? simpler : std::nullopt;
                         }};
      const SearchResult result = search_singles(steps, first, deadline);
      at_fixed_point_ = result.next >= steps.size;
      if (!result.failure && (first == 0 || !at_fixed_point_)) return;
      first = result.failure && best_.cases[0].board.cells() == current.board.cells() ? result.next : 0;
    }
  }

  bool search_afresh(std::int64_t most_cells) {
    const Schedule schedule(best_.cases[0].problem, options_.seed + most_cells, options_.listed_passed,
                            most_cells);
    Source source = schedule.source();
    source.size = std::min(source.size, options_.most_fresh_cases);
    const SearchResult result = search_singles(source, 0, options_.search.deadline);
    options_.listed_passed = schedule.listed_before(result.passed_until);
    return result.failure.has_value();
  }

  bool still_fails(const std::vector<Case>& cases) {
    const auto stop = [&] { return now() > options_.search.deadline || interrupt_signal() != 0; };
    if (stop()) throw Stopped();
    std::optional<Failure> failure = judge(trial_, cases, {options_.search.hurry, stop}).failure;
    if (!failure || (is_resource_verdict(failure->verdict()) &&
                     !trial_.subject->is_charged(failure->verdict(), cases.size())))
      return false;
    best_ = std::move(*failure);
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
    for (std::uint64_t i = 0; i < count * count; ++i)
      pairs.push_back({boards.at(i / count), boards.at(i % count)});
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
  bool at_fixed_point_ = false;
};

}  // namespace

Shrunk shrink(const Trial& trial, Failure failure, const ShrinkOptions& options) {
  return Shrinker(trial, std::move(failure), options).run();
}

}  // namespace gridcheck
