#include "engine/check.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <utility>

#include "diagnosis/diagnosis.h"
#include "engine/declared.h"
#include "engine/reach.h"
#include "engine/triage.h"
#include "formats/judge_input.h"
#include "generators/limits.h"
#include "generators/schedule.h"
#include "generators/sequences.h"
#include "generators/triviality.h"
#include "support/errors.h"
#include "support/machine.h"
#include "support/text.h"

namespace gridcheck {
namespace fs = std::filesystem;
namespace {

constexpr double kShrinkSeconds = 10;
constexpr double kMostReferenceSteps = 2e10;
/// For each of the many cases of the schedule. The boards that need more have a stage of their own.
constexpr double kQuickSpareSteps = 2e7;
constexpr double kCostShare = 0.2;
/// An answer is still compared in that hunt if it takes no more than this.
constexpr double kStepsBesideACostlyRun = 1e6;
constexpr std::uint64_t kCostlyRunsAfterEveryBoard = 20;
constexpr int kCasesToTrySymmetries = 200;
constexpr std::uint64_t kMostFreshCases = 700'000;  // enough for every board of 16 cells
constexpr std::size_t kMostEarlierFailures = 20;
/// It is run in full, however long that takes.
constexpr std::uint64_t kMostCasesOfASmallProblem = 4096;
constexpr std::int64_t kMostCellsAtOnce = 1'000'000;
constexpr std::int64_t kCellsOfASmallBoard = 100;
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
      Problem earlier = saved.problem();
      earlier.samples = plan.stated->samples;
      earlier.limits = plan.stated->limits;  // its cases are held to today's below
      if (saved.kind != Subject::Kind::program || earlier != *plan.stated) continue;
      if (auto cases = restated_in(plan.problem, std::move(saved.cases))) inputs.push_back(std::move(*cases));
    } catch (const Error&) {
      continue;  // a damaged file is `replay`'s to complain of; here it is only a lost head start
    }
  }
  return inputs;
}

/// One part of the search, and its weight when time or a number of cases is shared out.
struct Stage {
  Trial trial;
  Source source;
  double time_weight = 0;
  double case_weight = 0;
  std::uint64_t least_batch = 1;
  std::uint64_t most_batch = SearchOptions{}.most_batch;
  /// Its cases are those of the schedule, and their answers are compared.
  bool is_schedule = false;
  /// It is for boards that the solvers gave up on. If there were none, the schedule gets its share.
  bool goes_further = false;
};

class Checker {
 public:
  Checker(const CheckPlan& plan, const RunOptions& options)
      : plan_(plan),
        options_(options),
        agreement_(program_trial(plan, kAgreesWithAnotherSolver)),
        triviality_(measure_triviality(plan.problem, *agreement_.reference, options.seed)),
        schedule_(plan.problem, {.seed = options.seed, .easing = triviality_.easing, .kept = kept_cases()}),
        result_{plan.problem, options.seed},
        seconds_(options.seconds.value_or(options.cases ? INFINITY : kDefaultCheckSeconds)),
        cost_seconds_(options.cases
                          ? 0
                          : seconds_ * (plan.problem->given->has_content() ? kCostShare : kCostShare / 5)),
        cases_left_(options.cases.value_or(kEndless)) {}

  CheckResult run() {
    const std::vector<Stage> stages = plan_stages();
    try_the_samples();
    try_earlier_failures();
    if (!result_.finding) try_small_boards_first(stages[0].trial);
    if (!result_.finding) search_schedule(stages);
    if (!result_.finding) try_the_most_cases();
    for (std::size_t i = 1; i < stages.size() && !result_.finding; ++i) {
      if (stages[i].goes_further && result_.coverage.unjudged == 0) {
        search_schedule(std::span(stages).first(1));
        break;
      }
      search_further(std::span(stages).subspan(i));
    }
    if (!result_.finding && cost_seconds_ > 0 && !interrupted()) try_costly_inputs();
    if (result_.finding) {
      result_.finding->after_cases = ++result_.coverage.judged;
      result_.finding->hints =
          diagnose(*plan_.program, plan_.source_text, result_.finding->failure, result_.finding->unstable);
      if (result_.failed_sample)
        result_.finding->hints.push_back(
            fmt::format("It fails the judge's sample {}.", *result_.failed_sample));
    } else if (triviality_.always && plan_.reference) {
      result_.notes.emplace_back(
          "The reference had only trivial answers for a sample of boards. Does it read the symbols that the "
          "problem file gives?");
    }
    result_.legal_sizes =
        std::max<std::uint64_t>({1, count_legal_sizes(plan_.problem), result_.coverage.sizes.size()});
    result_.out_of_cases = cases_left_ == 0;
    result_.seconds = now() - start_;
    return std::move(result_);
  }

 private:
  /// A program may answer a board differently as the first case, or after another. So, after the schedule in
  /// long batches, come inputs of one case, of two, of five, and of as many as a judge might send.
  std::vector<Stage> plan_stages() const {
    Trial quick = agreement_;
    quick.spare_steps = kQuickSpareSteps;
    std::vector<Stage> stages{{quick, schedule_.source(), 89, 8000}};
    stages[0].is_schedule = true;
    if (plan_.program->most_cases_a_run() > 1) {
      stages.push_back({quick, schedule_.enumeration().source_below(kUnlimited), 6, 1, 1, 1});
      stages.push_back({quick, paired_cases(plan_.problem, options_.seed), 3, 1, 2, 2});
      stages.push_back({quick, shuffled_cases(plan_.problem, options_.seed + 1), 1, 2, 5, 5});
      stages.push_back({quick, shuffled_cases(plan_.problem, options_.seed + 2), 1, 20, 1, kMostBlamedCases});
    }
    // A solver's answers obey every law, so laws add something only where the answers stop short of the
    // limits.
    if (plan_.reference) {
      for (const Trial& law : laws_among({&kASymmetryKeepsTheAnswer}))
        stages.push_back({law, schedule_.source(), 38, 2667});
    } else if (solvers_may_give_up(*plan_.problem)) {
      const Source large = large_cases(plan_.problem, options_.seed + 3, triviality_.easing);
      stages.push_back(
          {agreement_, likely_in_reach(large, agreement_.reference), 70, 100, 1, 1, false, true});
      for (const Trial& law : laws_among(properties())) stages.push_back({law, large, 12, 100, 1, 1});
    }
    return stages;
  }

  /// Under a guarantee on the answer there are none: no board can be sent before its answer is known.
  std::vector<Trial> laws_among(const std::vector<const Property*>& candidates) const {
    std::vector<Trial> laws;
    for (const Property* property : candidates) {
      const Trial law = program_trial(plan_, *property);
      if (property->related != nullptr && law.applies_to(*plan_.problem) &&
          !plan_.problem->given->constrains_answer())
        laws.push_back(law);
    }
    return laws;
  }

  /// Time spent on a failure that was then excused is not the search's.
  double seconds_searched() const { return now() - start_ - seconds_excused_; }

  /// But for those past limits that the user has lowered.
  void try_the_samples() {
    for (std::size_t index = 0; index < plan_.stated->samples.size() && !result_.finding; ++index) {
      SampleCases sample = read_sample(plan_.stated, index);
      const std::optional<std::vector<Case>> input = restated_in(plan_.problem, sample.cases);
      if (!input) continue;
      Trial trial = agreement_;
      trial.reference = knowing(trial.reference, std::move(sample));
      result_.samples_passed += try_input(trial, *input, INFINITY) ? 1 : 0;
      if (result_.finding) result_.failed_sample = index + 1;
    }
  }

  void try_earlier_failures() {
    for (const std::vector<Case>& input : earlier_failures(plan_, options_.folder)) {
      if (result_.finding || seconds_searched() > seconds_) return;
      result_.earlier_failures += try_input(agreement_, input, INFINITY) ? 1 : 0;
    }
  }

  /// The schedule opens with the limits, and where those are dear it may never get to the rest.
  void try_small_boards_first(const Trial& trial) {
    const Shape largest = legal_shape(*plan_.problem, {kUnlimited, kUnlimited});
    if (options_.cases || !plan_.problem->given->covers_board() ||
        Board(largest.rows, largest.cols).cells() <= kCellsOfADearBoard)
      return;
    const Schedule small(
        plan_.problem,
        {.seed = options_.seed + 5, .most_cells = kCellsOfASmallBoard, .easing = triviality_.easing});
    const std::array<Stage, 2> shares{{{trial, small.source(), 1}, {.time_weight = 3}}};
    hunt(shares, false);
  }

  void search_schedule(std::span<const Stage> stages) {
    const Enumeration& listed = schedule_.enumeration();
    const bool to_the_end =
        !options_.seconds && listed.complete() && listed.size() <= kMostCasesOfASmallProblem;
    if (to_the_end && stages.size() == 1) planned_ = std::min(planned_, listed.size());
    const std::uint64_t listed_passed = hunt(stages, to_the_end);
    const std::int64_t left_out = fewest_cells_left_out(*plan_.stated, *plan_.problem);
    result_.limits_narrowed = left_out != kUnlimited;
    result_.covered_cells = std::min(listed.cells_covered_by(listed_passed), left_out - 1);
    result_.sampled_cells = std::min(listed.cells_sampled_by(listed_passed), left_out - 1);
    result_.sample = listed.sample();
    result_.every_board = listed.complete() && listed_passed == listed.size();
  }

  void search_further(std::span<const Stage> stages) {
    if (stages[0].trial.reference) {
      hunt(stages, false);
    } else if (!result_.every_board) {
      // These boards count, but their answers are compared with no expected ones.
      const Coverage compared = result_.coverage;
      hunt(stages, false);
      const std::uint64_t held = result_.coverage.judged - compared.judged;
      result_.coverage = compared;
      result_.coverage.judged += held;
      result_.by_laws += held;
      if (result_.finding && plan_.reference) require_symmetric_reference();
    }
  }

  void require_symmetric_reference() const {
    const std::vector<Case>& cases = result_.finding->failure.cases;
    if (plan_.reference_is_the_program) return;
    const std::optional<Failure> failure = judge({plan_.reference, &kASymmetryKeepsTheAnswer}, cases).failure;
    if (!failure || !failure->related) return;
    remove(result_.finding->file);
    throw Error(
        fmt::format("the reference itself breaks a symmetry that the problem file declares: mend one of "
                    "them. Its answers differ on\n{}and\n{}",
                    shortened(print_input({&failure->focus(), 1}), 2000),
                    shortened(print_input({&*failure->related, 1}), 2000)));
  }

  /// Batches are sized by speed, and may never hold the judge's number of cases, let alone of large ones.
  void try_the_most_cases() {
    const std::int64_t count = std::min(plan_.problem->limits.cases, kMostCasesAtOnce);
    if (count == 1 || plan_.problem->limits.cases == kUnlimited) return;
    const std::int64_t most_cells = std::min(kMostCellsAtOnce, plan_.problem->limits.total_cells) / count;
    const auto drawn = [&](Scale scale) {
      const rc::Gen<Case> generator = case_generator(plan_.problem, scale, most_cells);
      std::vector<Case> input;
      for (std::int64_t room = kMostDrawnCells; std::ssize(input) < count && room > 0;
           room -= input.back().stored_cells())
        input.push_back(generate(generator, mixed_seed(options_.seed, input.size())));
      return input;
    };
    const Shape largest = legal_shape(*plan_.problem, {square_side(most_cells), kUnlimited}, most_cells);
    const Case fullest = make_case(plan_.problem, largest, {.seed = options_.seed}, {.seed = options_.seed});
    // If the judge gives no time for the whole input, nothing else would end the wait.
    const double seconds = std::min(seconds_, kDefaultCheckSeconds) + 1.5 * plan_.program->seconds_a_case();
    for (const std::vector<Case>& input :
         {drawn(Scale::small), drawn(Scale::large),
          std::vector(std::clamp<std::int64_t>(kMostDrawnCells / (1 + fullest.stored_cells()), 1, count),
                      fullest)}) {
      if (try_input(agreement_, input, now() + seconds)) continue;
      if (!result_.finding)
        note(
            fmt::format("An input with {} cases was begun, but not judged within {:.0f} s.", count, seconds));
      return;
    }
  }

  void try_costly_inputs() {
    Trial trial = agreement_;
    if (!plan_.problem->given->constrains_answer())
      trial.most_steps = trial.spare_steps = kStepsBesideACostlyRun;
    CostOptions hunting{.seed = options_.seed + 4,
                        .jobs = options_.jobs,
                        .seconds = cost_seconds_,
                        .overtime = options_.seconds ? 0 : seconds_};
    if (result_.every_board) hunting.most_runs = kCostlyRunsAfterEveryBoard;
    hunting.on_run = [&] {
      options_.progress("looking for slow inputs", judged_, std::min(1.0, seconds_searched() / seconds_));
    };
    result_.costliest = find_costliest(trial, plan_.problem, hunting);
    const std::optional<Failure> failure = std::exchange(result_.costliest.failure, std::nullopt);
    if (!failure || blame_costly(*failure) || hunting.overtime == 0) return;
    // It was only close to a limit, so a variation of it may well be past.
    hunting.leads = failure->cases;
    hunting.seconds = std::exchange(hunting.overtime, 0);
    if (const std::optional<Failure> worse = find_costliest(trial, plan_.problem, hunting).failure)
      blame_costly(*worse);
  }

  /// The smaller boards have had their turn, so a costly one will not shrink far.
  bool blame_costly(const Failure& failure) {
    return blame(agreement_, failure, 0,
                 is_resource_verdict(failure.verdict()) ? kShrinkSeconds / 3 : kShrinkSeconds);
  }

  /// Returns whether it passed.
  bool try_input(const Trial& trial, const std::vector<Case>& input, double deadline) {
    std::optional<Failure> failure;
    try {
      failure =
          judge(trial, input, {std::nullopt, [&] { return interrupted() || now() > deadline; }}).failure;
    } catch (const Stopped&) {
      return false;
    }
    if (failure && trial.blames(*failure)) blame(trial, *failure, 0);
    return !failure;
  }

  /// Runs the first of the stages that are left, on its share of what is left. Returns how much of the
  /// enumeration passed, if that stage is the schedule.
  std::uint64_t hunt(std::span<const Stage> stages, bool to_the_end) {
    const Stage& stage = stages[0];
    const auto share_by = [&](double Stage::*weight) {
      double total = 0;
      for (const Stage& each : stages) total += each.*weight;
      return stage.*weight / total;
    };
    Source source = stage.source;
    const std::uint64_t first = stage.is_schedule ? scheduled_ : 0;
    if (options_.cases) {
      source.size = std::min(source.size,
                             first + static_cast<std::uint64_t>(std::ceil(static_cast<double>(cases_left_) *
                                                                          share_by(&Stage::case_weight))));
    }
    const double seconds =
        to_the_end ? INFINITY
                   : (seconds_ - cost_seconds_ - seconds_searched()) * share_by(&Stage::time_weight);
    const double deadline = now() + seconds - seconds_excused_;
    SearchOptions searching{.first = first,
                            .grace = plan_.program->seconds_a_case() + 5,
                            .jobs = options_.jobs,
                            .least_batch = stage.least_batch};
    searching.on_judged = [&](std::uint64_t judged) {
      const std::uint64_t total = judged_ += judged;
      options_.progress("checking", total,
                        std::max(to_the_end ? 0 : seconds_searched() / seconds_,
                                 static_cast<double>(total) / static_cast<double>(planned_)));
    };
    std::uint64_t listed_passed = 0;
    while (true) {
      searching.deadline = deadline + seconds_excused_;
      searching.most_batch = std::min(stage.most_batch, most_batch_);
      const SearchResult found = search(stage.trial, source, searching);
      result_.coverage.add(found.coverage);
      if (options_.cases) cases_left_ -= found.next - searching.first;
      if (stage.is_schedule) {
        scheduled_ = found.next;
        listed_passed =
            result_.coverage.listed_passed(schedule_.enumeration(), schedule_.listed_before(found.next));
      }
      if (!found.failure || blame(stage.trial, *found.failure, listed_passed)) return listed_passed;
      // After an excused batch its cases are tried again, in smaller ones; an excused single case is passed
      // over.
      searching.first = found.next;
      if (most_batch_ < searching.most_batch) continue;
      result_.coverage.fewest_cells_unjudged =
          std::min(result_.coverage.fewest_cells_unjudged, found.failure->cases[0].board.cells());
      ++searching.first;
    }
  }

  bool blame(const Trial& trial, const Failure& failure, std::uint64_t listed_passed,
             double seconds = kShrinkSeconds) {
    options_.progress("shrinking a failure", judged_, -1);
    const double start = now();
    TriageOptions triaging;
    triaging.shrink = {options_.seed,      {.jobs = options_.jobs, .most_batch = most_batch_},
                       kMostFreshCases,    listed_passed,
                       triviality_.easing, 3 * seconds};
    triaging.shrink_seconds = seconds;
    triaging.folder = options_.folder;
    triaging.limits = plan_.limits;
    triaging.home = plan_.stated;
    Triaged triaged = triage(trial, failure, triaging);
    result_.finding = std::move(triaged.finding);
    if (result_.finding) return true;
    note(triaged.excuse);
    most_batch_ = std::min(most_batch_, triaged.most_batch);
    seconds_excused_ += now() - start;
    return false;
  }

  void note(const std::string& text) {
    if (std::ranges::count(result_.notes, text) == 0) result_.notes.push_back(text);
  }

  const CheckPlan& plan_;
  const RunOptions& options_;
  Trial agreement_;
  Triviality triviality_;
  Schedule schedule_;
  CheckResult result_;
  double seconds_;
  /// The part of them that is kept for the costliest inputs.
  double cost_seconds_;
  std::uint64_t cases_left_;
  std::uint64_t planned_ = cases_left_;
  /// How far the schedule has got.
  std::uint64_t scheduled_ = 0;
  double start_ = now();
  double seconds_excused_ = 0;
  std::uint64_t most_batch_ = SearchOptions{}.most_batch;
  std::atomic<std::uint64_t> judged_{0};
};

}  // namespace

Trial program_trial(const CheckPlan& plan, const Property& property) {
  return make_trial(plan.program, property, kMostReferenceSteps, plan.reference);
}

CheckResult check(const CheckPlan& plan, const RunOptions& options) {
  require_samples_of_the_rule(plan.stated, kUsualSpareSteps);
  require_declared_symmetries(plan.problem, kCasesToTrySymmetries);
  return Checker(plan, options).run();
}

}  // namespace gridcheck
