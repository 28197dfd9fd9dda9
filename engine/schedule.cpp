#include "engine/schedule.h"

#include <algorithm>

#include "engine/counterexample.h"
#include "properties/board_edits.h"
#include "support/embedded.h"

namespace gridcheck {
namespace {

constexpr std::uint64_t kMostCasesOfASmallProblem = 4096;
constexpr std::uint64_t kGrowingRounds = 128;  // by then, every board of 16 cells has been listed

ProblemPtr with_most_cells(Problem problem, std::int64_t most_cells) {
  problem.limits.cells = std::min(problem.limits.cells, most_cells);
  return share(std::move(problem));
}

}  // namespace

std::vector<Case> kept_cases(const ProblemPtr& problem) {
  static const std::vector<Case> saved = [] {
    std::vector<Case> all;
    for (const EmbeddedFile& file : embedded_files("corpus/kept/")) {
      for (Case& question : parse_counterexample(file.text).cases) all.push_back(std::move(question));
    }
    return all;
  }();
  std::vector<Case> legal;
  for (const Case& question : saved) {
    Case here =
        moved_to({problem, {}, problem->input.k ? question.k.value_or(1) : problem->taken}, question.board);
    if (!why_illegal(here)) legal.push_back(std::move(here));
  }
  return legal;
}

Schedule::Schedule(const ProblemPtr& problem, std::uint64_t seed, std::uint64_t first_listed,
                   std::int64_t most_cells)
    : problem_(problem),
      bounded_(with_most_cells(*problem, most_cells)),
      seed_(seed),
      first_listed_(first_listed),
      enumeration_(bounded_),
      medium_(case_generator(bounded_, Scale::medium)),
      large_(case_generator(bounded_, Scale::large)),
      kept_(kept_cases(bounded_)) {
  Random random(seed);
  extremes_ = extreme_cases(bounded_, random);
  // With one process a board, a listed board costs about as much as a large one.
  const bool batched = problem->input.many_cases();
  const std::uint64_t step = batched ? 64 : 8;
  Round round{0, first_listed, 0, 4 * step, std::max<std::uint64_t>(8, kept_.size()), 2};
  for (std::uint64_t count = 1; count <= kGrowingRounds + 1; ++count) {
    rounds_.push_back(round);
    const bool last = count == kGrowingRounds;
    round = {round.first + round.size(),
             round.listed_before + round.listed,
             round.large_before + round.large,
             step * (last ? 32 : count),
             8 + 4 * count,
             last      ? 8
             : batched ? 2
                       : 2 + count};
  }
}

bool Schedule::is_small() const {
  return enumeration_.complete() && enumeration_.size() - first_listed_ <= kMostCasesOfASmallProblem;
}

Schedule::Round Schedule::round_of(std::uint64_t number) const {
  Round round = *std::prev(std::ranges::upper_bound(rounds_, number, {}, &Round::first));
  const std::uint64_t repeats = (number - round.first) / round.size();
  round.first += repeats * round.size();
  round.listed_before += repeats * round.listed;
  round.large_before += repeats * round.large;
  return round;
}

std::uint64_t Schedule::listed_before(std::uint64_t number) const {
  if (is_small()) return first_listed_ + number;
  const Round round = round_of(number);
  return std::min(enumeration_.size(), round.listed_before + std::min(number - round.first, round.listed));
}

Case Schedule::at(std::uint64_t number) const {
  if (is_small()) return enumeration_.at(first_listed_ + number);
  const Round round = round_of(number);
  const std::uint64_t place = number - round.first;
  if (place < round.listed && round.listed_before + place < enumeration_.size())
    return enumeration_.at(round.listed_before + place);
  if (place >= round.listed && place < round.listed + round.medium) {
    const bool kept = round.first == 0 && place - round.listed < kept_.size();
    return kept ? kept_[place - round.listed] : generate(medium_, mixed_seed(seed_, number));
  }
  const std::uint64_t large = round.large_before + place - round.listed - round.medium;
  return place >= round.listed && large < extremes_.size() ? extremes_[large]
                                                           : generate(large_, mixed_seed(seed_, number));
}

Source Schedule::source() const {
  std::uint64_t size = kEndless;
  if (enumeration_.complete()) {
    size = 0;
    for (std::uint64_t stride = std::uint64_t{1} << 56; stride > 0; stride /= 2) {
      if (listed_before(size + stride - 1) < enumeration_.size()) size += stride;
    }
  }
  return {size, [this](std::uint64_t number) {
            Case question = at(number);
            question.problem = problem_;
            return question;
          }};
}

}  // namespace gridcheck
