#include "engine/check.h"

#include <algorithm>
#include <atomic>

#include "engine/diagnosis.h"
#include "engine/schedule.h"
#include "support/errors.h"
#include "support/machine.h"

namespace gridcheck {
namespace fs = std::filesystem;
namespace {

constexpr double kShrinkSeconds = 10;
constexpr double kMostReferenceSteps = 2e10;
constexpr std::uint64_t kMostFreshCases = 700'000;  // enough for every board of 16 cells
constexpr std::size_t kMostEarlierFailures = 20;
constexpr std::int64_t kMostCasesAtOnce = 10'000;

/// The inputs on which a program failed this problem before, newest first.
std::vector<std::vector<Case>> earlier_failures(const CheckPlan& plan, const fs::path& folder) {
  std::vector<fs::directory_entry> files;
  std::error_code no_folder;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, no_folder)) {
    if (entry.path().extension() == ".toml" && entry.is_regular_file()) files.push_back(entry);
  }
  std::ranges::sort(files, std::greater{},
                    [&](const fs::directory_entry& entry) { return entry.last_write_time(no_folder); });
  std::vector<std::vector<Case>> inputs;
  for (const fs::directory_entry& file : files) {
    if (inputs.size() == kMostEarlierFailures) break;
    try {
      Counterexample saved = load_counterexample(file.path());
      if (saved.kind != Subject::Kind::program || saved.problem() != *plan.stated) continue;
      for (Case& question : saved.cases) question.problem = plan.problem;
      if (std::ranges::none_of(saved.cases,
                               [](const Case& question) { return why_illegal(question).has_value(); }))
        inputs.push_back(std::move(saved.cases));
    } catch (const Error&) {
      continue;  // a damaged file is `replay`'s to complain of; here it is only a lost head start
    }
  }
  return inputs;
}

class Checker {
 public:
  Checker(const CheckPlan& plan, const RunOptions& options)
      : plan_(plan),
        options_(options),
        schedule_(plan.problem, options.seed),
        result_{plan.problem, options.seed} {}

  CheckResult run() {
    const Trial agreement = program_trial(plan_, find_property("agree"));
    const Trial symmetry = program_trial(plan_, find_property("symmetry"));
    // A solver's answers obey every law. A brute force stops short of the limits, so there the laws add
    // something.
    const bool use_symmetry = plan_.reference && symmetry.applies_to(*plan_.problem);
    const bool unbounded = options_.cases || schedule_.is_small();
    const double seconds = options_.seconds.value_or(unbounded ? INFINITY : kDefaultCheckSeconds);
    const std::uint64_t cases = options_.cases.value_or(kEndless);
    deadline_ = start_ + seconds;
    planned_ = std::min(cases, schedule_.source().size);

    try_earlier_failures(agreement);
    if (!result_.finding) {
      const std::uint64_t listed_passed = hunt(agreement, use_symmetry ? cases - cases / 4 : cases,
                                               use_symmetry ? start_ + 0.7 * seconds : deadline_);
      const std::int64_t left_out = fewest_cells_left_out(*plan_.stated, *plan_.problem);
      result_.limits_narrowed = left_out != kUnlimited;
      result_.covered_cells = std::min(schedule_.enumeration().cells_covered_by(listed_passed), left_out - 1);
      result_.every_board =
          schedule_.enumeration().complete() && listed_passed == schedule_.enumeration().size();
    }
    if (!result_.finding) try_the_most_cases(agreement);
    if (use_symmetry && !result_.finding && !result_.every_board) {
      const std::uint64_t before = result_.coverage.judged;
      const std::uint64_t unjudged = result_.coverage.unjudged;
      hunt(symmetry, cases / 4, deadline_);
      result_.by_symmetry = result_.coverage.judged - before;
      result_.coverage.unjudged = unjudged;  // a board that is its own mirror image is no gap
    }
    if (result_.finding) {
      result_.finding->after_cases = ++result_.coverage.judged;
      result_.finding->hints = diagnose(*plan_.program, plan_.source_text, *result_.finding);
    }
    result_.seconds = now() - start_;
    return std::move(result_);
  }

 private:
  void try_earlier_failures(const Trial& trial) {
    for (const std::vector<Case>& input : earlier_failures(plan_, options_.folder)) {
      if (result_.finding || now() > deadline_) return;
      try_input(trial, input);
      ++result_.earlier_failures;
    }
  }

  /// Batches are sized by speed, and may never reach the number of cases that the judge states.
  void try_the_most_cases(const Trial& trial) {
    const Limits& limits = plan_.problem->limits;
    if (limits.cases == 1 || limits.cases == kUnlimited) return;
    const std::int64_t count = std::min(limits.cases, kMostCasesAtOnce);
    // Without a time for the whole input, large boards would only make the wait long.
    const Scale scale = limits.seconds && !plan_.reference ? Scale::large : Scale::small;
    Random random(options_.seed);
    std::vector<Case> input;
    while (std::ssize(input) < count)
      input.push_back(draw_case(plan_.problem, scale, random, kMostDrawnCells / count));
    try_input(trial, input);
  }

  void try_input(const Trial& trial, const std::vector<Case>& input) {
    try {
      const std::optional<Failure> failure =
          judge(trial, input, {std::nullopt, [] { return interrupt_signal() != 0; }}).failure;
      if (failure && (!is_resource_verdict(failure->verdict()) ||
                      trial.subject->is_charged(failure->verdict(), input.size())))
        blame(trial, *failure, 0);
    } catch (const Stopped&) {
      return;
    }
  }

  /// Returns how much of the enumeration passed.
  std::uint64_t hunt(const Trial& trial, std::uint64_t cases, double deadline) {
    Source source = schedule_.source();
    source.size = std::min(source.size, cases);
    SearchOptions searching{.deadline = deadline, .grace = plan_.seconds_a_board + 5, .jobs = options_.jobs};
    searching.on_judged = [&](std::uint64_t judged) {
      const std::uint64_t total = judged_ += judged;
      options_.progress("checking", total,
                        std::max((now() - start_) / (deadline_ - start_),
                                 static_cast<double>(total) / static_cast<double>(planned_)));
    };
    std::uint64_t passed_until = 0;
    while (true) {
      searching.most_batch = most_batch_;
      const SearchResult found = search(trial, source, searching);
      result_.coverage.add(found.coverage);
      if (passed_until == searching.first) passed_until = found.passed_until;
      if (!found.failure || blame(trial, *found.failure, schedule_.listed_before(passed_until)))
        return schedule_.listed_before(passed_until);
      // After an excused batch its cases are tried again, in smaller ones; an excused single case is passed
      // over.
      searching.first = found.next + (most_batch_ < searching.most_batch ? 0 : 1);
    }
  }

  bool blame(const Trial& trial, const Failure& failure, std::uint64_t listed_passed) {
    options_.progress("shrinking a failure", judged_, -1);
    SettleOptions settling;
    settling.shrink = {
        options_.seed,
        {.jobs = options_.jobs, .most_batch = most_batch_, .hurry = std::max(0.3, plan_.seconds_a_board / 8)},
        kMostFreshCases,
        listed_passed};
    settling.shrink_seconds = kShrinkSeconds;
    settling.folder = options_.folder;
    settling.limits = plan_.limits;
    settling.home = plan_.stated;
    Settled settled = settle(trial, failure, settling);
    result_.finding = std::move(settled.finding);
    if (!result_.finding && std::ranges::count(result_.notes, settled.excuse) == 0)
      result_.notes.push_back(settled.excuse);
    most_batch_ = std::min(most_batch_, settled.most_batch);
    return result_.finding.has_value();
  }

  const CheckPlan& plan_;
  const RunOptions& options_;
  Schedule schedule_;
  CheckResult result_;
  double start_ = now();
  double deadline_ = INFINITY;
  std::uint64_t planned_ = kEndless;
  std::uint64_t most_batch_ = SearchOptions{}.most_batch;
  std::atomic<std::uint64_t> judged_{0};
};

}  // namespace

Trial program_trial(const CheckPlan& plan, const Property& property) {
  Trial trial = make_trial(plan.program, property, kMostReferenceSteps);
  if (trial.reference && plan.reference) trial.reference = plan.reference;
  return trial;
}

CheckResult check(const CheckPlan& plan, const RunOptions& options) { return Checker(plan, options).run(); }

}  // namespace gridcheck
