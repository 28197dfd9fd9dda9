#include "solvers/profile.h"

#include <algorithm>
#include <utility>

#include "solvers/budget.h"
#include "solvers/profile_forecast.h"
#include "solvers/profile_survey.h"
#include "solvers/scoring.h"
#include "solvers/state_set.h"
#include "solvers/weighing.h"

namespace gridcheck {
namespace {

constexpr double kFreeStepsACell = 500;
/// It is large, as a survey takes most of the time of a sweep.
constexpr double kShareOfAProfileTrial = 1.0 / 4;
/// A trial forecasts once a layer is this many times the work, so that it adds little.
constexpr double kForecastsInALayer = 6;

struct Step {
  std::uint32_t from = 0;
  std::uint32_t choice = 0;
};

double free_steps_of(const Case& instance) {
  return kFreeStepsACell * static_cast<double>(instance.board.cells());
}

template <class Count>
class ProfileSweep : Successors {
 public:
  /// The most that it holds, beside its recurrence and the digits of long counts.
  static double footprint(const ProfileCensus& census, std::size_t words, std::int64_t layers_of_trail) {
    double bytes = 2 * sizeof(std::size_t) * static_cast<double>(layers_of_trail + 1);
    for (const double states : census.most_states)
      bytes += StateSet::bytes_for(words, states) +
               states * (2 * sizeof(Score<Count>) + Scoring<Count>::kCountBytes);
    return bytes + (layers_of_trail > 0 ? 2 * sizeof(Step) * census.all_states : 0);
  }

  ProfileSweep(const Case& instance, const SolveOptions& options, ProfileRecurrence& recurrence,
               Scoring<Count> scoring, const ProfileCensus* census)
      : instance_(instance),
        options_(options),
        recurrence_(recurrence),
        scoring_(scoring),
        budget_(options, free_steps_of(instance)),
        census_(census),
        keeps_a_trail_(keeps_a_witness(instance, options)) {}

  Answer solve() {
    const Score<Count> begun = scoring_.start(0);
    from_ = &begun;
    add(state_, 0, 0);
    for (std::int64_t layer = 0; layer < recurrence_.layers() && next_.states.size() > 0; ++layer)
      advance(layer);
    Score<Count> total;
    for (std::uint32_t number = 0; number < next_.states.size(); ++number) {
      state_.unpack(next_.states[number]);
      if (std::ranges::count(state_.quotas, 0) == std::ssize(state_.quotas) && recurrence_.accepts(state_))
        scoring_.add(total, next_.scores[number], 0, number);
    }
    Answer answer = scoring_.finish(total);
    if (keeps_a_trail_ && total.is_reached()) answer.witness = recurrence_.witness(choices_up_to(total.link));
    return answer;
  }

 private:
  struct Layer {
    StateSet states;
    /// There may be more, so that long counts keep their memory.
    std::vector<Score<Count>> scores;
  };

  double share_before(std::int64_t layer) const {
    if (census_ == nullptr)
      return share_of_a_sweep(instance_,
                              static_cast<double>(layer) / static_cast<double>(recurrence_.layers()));
    return std::lerp(kShareOfAProfileSurvey, 1.0,
                     share_of_a_sweep(instance_, std::min(1.0, swept_.all_states / census_->all_states)));
  }

  void advance(std::int64_t layer) {
    share_done_ = share_before(layer);
    swept_.add_layer(layer, static_cast<double>(next_.states.size()));
    std::swap(now_, next_);
    next_.states.clear();
    if (keeps_a_trail_) trail_starts_.push_back(trail_.size());
    if (may_forecast_ &&
        static_cast<double>(now_.states.size()) > kForecastsInALayer * states_of_a_forecast(options_.memory))
      forecast(layer);
    recurrence_.enter(layer);
    for (from_number_ = 0; from_number_ < now_.states.size(); ++from_number_) {
      state_.unpack(now_.states[from_number_]);
      from_ = &now_.scores[from_number_];
      recurrence_.expand(state_, *this);
    }
    spend(20 + std::ssize(next_.scores) / 4);
  }

  void add(const Profile& next, std::int64_t gain, std::uint32_t choice) override {
    spend(20 + 5 * std::ssize(words_));
    if (next.is_overdrawn()) return;
    next.pack(words_.data());
    const std::size_t known = next_.states.size();
    const std::uint32_t number = next_.states.insert(words_.data());
    if (number == known) {
      if (number == next_.scores.size()) next_.scores.emplace_back();
      next_.scores[number].link = Score<Count>::kUnreached;
      if (keeps_a_trail_) trail_.emplace_back();
    }
    if (scoring_.add(next_.scores[number], *from_, gain, 0) && keeps_a_trail_)
      trail_[trail_starts_.back() + number] = {from_number_, choice};
  }

  void spend(std::int64_t steps) override {
    if (!budget_.spend(steps)) return;
    const std::size_t scores = now_.scores.size() + next_.scores.size();
    const double held = now_.states.bytes() + next_.states.bytes() +
                        Scoring<Count>::kCountBytes * static_cast<double>(scores) +
                        bytes_of(now_.scores, next_.scores, trail_, trail_starts_);
    if (census_ != nullptr) hold_to_the_survey(options_, held, footprint_of(*census_));
    budget_.check(scoring_.steps(), recurrence_.bytes() + held + scoring_.digit_bytes(scores), {share_done_});
  }

  void forecast(std::int64_t layer) {
    may_forecast_ = false;
    forecast_states(
        recurrence_, layer, now_.states, swept_, options_.memory, *this,
        [this](const ProfileCensus& foreseen) { charge_memory(footprint_of(foreseen), options_.memory); });
  }

  double footprint_of(const ProfileCensus& census) const {
    return footprint(census, words_.size(), keeps_a_trail_ ? recurrence_.layers() : 0);
  }

  std::vector<std::uint32_t> choices_up_to(std::uint32_t number) const {
    std::vector<std::uint32_t> choices(recurrence_.layers());
    for (std::size_t layer = choices.size(); layer > 0; --layer) {
      const Step step = trail_[trail_starts_[layer] + number];
      choices[layer - 1] = step.choice;
      number = step.from;
    }
    return choices;
  }

  const Case& instance_;
  const SolveOptions& options_;
  ProfileRecurrence& recurrence_;
  Scoring<Count> scoring_;
  Budget budget_;
  const ProfileCensus* census_;
  bool keeps_a_trail_;
  ProfileCensus swept_;
  /// A trial does, so that it ends early if it cannot end well.
  bool may_forecast_ = census_ == nullptr;
  double share_done_ = 0;
  Profile state_ = recurrence_.start();
  std::vector<std::uint64_t> words_ = std::vector<std::uint64_t>(state_.words());
  Layer now_{StateSet(words_.size())};
  Layer next_{StateSet(words_.size())};
  const Score<Count>* from_ = nullptr;
  std::uint32_t from_number_ = 0;
  std::vector<Step> trail_;
  std::vector<std::size_t> trail_starts_{0};
};

template <class Count>
Answer sweep_if_it_fits(const Case& instance, const SolveOptions& options, ProfileRecurrence& recurrence,
                        const Scoring<Count>& scoring) {
  const auto survey = [&] {
    const std::size_t words = recurrence.start().words();
    const std::int64_t trail = keeps_a_witness(instance, options) ? recurrence.layers() : 0;
    return std::optional(
        survey_profiles(recurrence, options, free_steps_of(instance), [&](const ProfileCensus& census) {
          const double counts = Scoring<Count>::kIsExact ? census.most_states[0] + census.most_states[1] : 0;
          return recurrence.bytes() + ProfileSweep<Count>::footprint(census, words, trail) +
                 counts * bytes_of_digits(census.count_bits);
        }));
  };
  return *run_if_it_fits(
      options, kShareOfAProfileTrial, survey, [&](const SolveOptions& within, const ProfileCensus* census) {
        return std::optional(ProfileSweep(instance, within, recurrence, scoring, census).solve());
      });
}

}  // namespace

Answer sweep_profiles(const Case& instance, const SolveOptions& options, ProfileRecurrence& recurrence) {
  return with_scoring(instance,
                      [&](auto scoring) { return sweep_if_it_fits(instance, options, recurrence, scoring); });
}

}  // namespace gridcheck
