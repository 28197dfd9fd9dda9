// A sweep that keeps no scores, and each state only until it is expanded. Once the states are many, a
// forecast spares it the wait for a sweep that is far too large.

#include "solvers/profile_survey.h"

#include <deque>
#include <utility>

#include "solvers/budget.h"
#include "solvers/fingerprints.h"
#include "solvers/profile_forecast.h"

namespace gridcheck {
namespace {

/// So that their cache misses overlap.
constexpr std::size_t kStatesSentAtOnce = 32;

class ProfileSurvey : Successors {
 public:
  ProfileSurvey(ProfileRecurrence& recurrence, const SolveOptions& options, double free_steps,
                const std::function<double(const ProfileCensus&)>& need)
      : recurrence_(recurrence), budget_(options, free_steps), need_(need), memory_(options.memory) {}

  ProfileCensus take() {
    add(state_, 0, 0);
    receive();
    while (layer_ < recurrence_.layers() && arrived_ > 0) advance();
    census_.add_layer(layer_, static_cast<double>(arrived_));
    check(census_);
    return census_;
  }

 private:
  void advance() {
    const std::size_t states = std::exchange(arrived_, 0);
    census_.add_layer(layer_, static_cast<double>(states));
    if (static_cast<double>(states) > states_of_a_forecast(memory_) && !std::exchange(has_forecast_, true))
      forecast();
    seen_.clear();
    recurrence_.enter(layer_++);
    std::int64_t most_successors = 1;
    for (std::size_t done = 0; done < states; ++done) {
      take_waiting();
      successors_ = 0;
      recurrence_.expand(state_, *this);
      most_successors = std::max(most_successors, successors_);
    }
    receive();
    census_.count_bits += std::log2(most_successors);
    spend(20 + static_cast<std::int64_t>(census_.most_states[0]) / 4);
  }

  void take_waiting() {
    for (std::uint64_t& word : words_) {
      word = waiting_.front();
      waiting_.pop_front();
    }
    state_.unpack(words_.data());
  }

  void add(const Profile& next, std::int64_t /*gain*/, std::uint32_t /*choice*/) override {
    spend(20 + 5 * std::ssize(words_));
    if (next.is_overdrawn()) return;
    ++successors_;
    std::uint64_t* const packed = &sent_[hashes_.size() * words_.size()];
    next.pack(packed);
    seen_.prefetch(hashes_.emplace_back(Fingerprints::of(packed, words_.size())));
    if (hashes_.size() == kStatesSentAtOnce) receive();
  }

  void receive() {
    for (std::size_t i = 0; i < hashes_.size(); ++i) {
      if (seen_.insert(hashes_[i]) != 0) continue;
      ++arrived_;
      for (std::size_t word = 0; word < words_.size(); ++word)
        waiting_.push_back(sent_[i * words_.size() + word]);
    }
    hashes_.clear();
  }

  void spend(std::int64_t steps) override {
    if (!budget_.spend(steps)) return;
    ProfileCensus so_far = census_;
    so_far.add_layer(layer_, static_cast<double>(arrived_));
    check(so_far);
  }

  void check(const ProfileCensus& census) {
    budget_.check(0, need_(census),
                  {kShareOfAProfileSurvey * static_cast<double>(layer_) /
                   static_cast<double>(std::max<std::int64_t>(recurrence_.layers(), 1))});
  }

  void forecast() {
    StateSet sample(words_.size());
    for (auto state = waiting_.begin(); static_cast<double>(sample.size()) <= states_of_a_forecast(memory_);
         state += std::ssize(words_)) {
      std::copy_n(state, words_.size(), words_.begin());
      sample.insert(words_.data());
    }
    forecast_states(recurrence_, layer_, sample, census_, memory_, *this,
                    [this](const ProfileCensus& foreseen) { check(foreseen); });
  }

  ProfileRecurrence& recurrence_;
  Budget budget_;
  const std::function<double(const ProfileCensus&)>& need_;
  double memory_;
  bool has_forecast_ = false;
  ProfileCensus census_;
  /// The layer that states arrive in, and how many have.
  std::int64_t layer_ = 0;
  std::size_t arrived_ = 0;
  std::int64_t successors_ = 0;
  Profile state_ = recurrence_.start();
  std::vector<std::uint64_t> words_ = std::vector<std::uint64_t>(state_.words());
  std::vector<std::uint64_t> sent_ = std::vector<std::uint64_t>(kStatesSentAtOnce * words_.size());
  std::vector<std::uint64_t> hashes_;
  std::deque<std::uint64_t> waiting_;
  Fingerprints seen_;
};

}  // namespace

ProfileCensus survey_profiles(ProfileRecurrence& recurrence, const SolveOptions& options, double free_steps,
                              const std::function<double(const ProfileCensus&)>& need) {
  return ProfileSurvey(recurrence, options, free_steps, need).take();
}

}  // namespace gridcheck
