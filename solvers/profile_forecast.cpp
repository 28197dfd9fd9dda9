// Two samples of the states are swept on, each thinned at random. The fewer states they share, the more there
// are (capture and recapture). Where some states are likelier than others they share more, so it errs low.

#include "solvers/profile_forecast.h"

#include <cmath>
#include <utility>

#include "solvers/profile_growth.h"

namespace gridcheck {
namespace {

/// Kindred states are shared all at once, so that an overlap below this says little.
constexpr double kLeastTellingOverlap = 64;
/// A needless refusal is worse than a late one.
constexpr double kDiscountForChance = 0.6;
/// Of the states that fit, so that a forecast takes little of a small budget.
constexpr double kMostShareOfABeam = 1.0 / 64;
constexpr std::int64_t kStepsOfASuccessor = 50;

class Beam : Successors {
 public:
  Beam(ProfileRecurrence& recurrence, const StateSet& states, double width, std::uint64_t salt,
       Successors& payer)
      : recurrence_(recurrence), payer_(payer), width_(width), salt_(salt), states_(thinned(states)) {}

  void advance() {
    next_.clear();
    for (std::size_t number = 0; number < states_.size(); ++number) {
      state_.unpack(states_[number]);
      recurrence_.expand(state_, *this);
    }
    states_ = thinned(next_);
  }

  const StateSet& states() const { return states_; }

 private:
  StateSet thinned(const StateSet& all) {
    const double share = width_ / static_cast<double>(all.size());
    StateSet kept(all.words());
    for (std::size_t number = 0; number < all.size(); ++number) {
      if (static_cast<double>(mixed_word(mixed_word(salt_, ++draws_), 0)) <= share * 0x1p64)
        kept.insert(all[number]);
    }
    return kept;
  }

  void add(const Profile& next, std::int64_t /*gain*/, std::uint32_t /*choice*/) override {
    spend(kStepsOfASuccessor);
    if (next.is_overdrawn()) return;
    next.pack(words_.data());
    next_.insert(words_.data());
    // A state of a sweep by rows has very many successors.
    if (static_cast<double>(next_.size()) > 4 * width_) next_ = thinned(next_);
  }
  void spend(std::int64_t steps) override { payer_.spend(steps); }

  ProfileRecurrence& recurrence_;
  Successors& payer_;
  double width_;
  std::uint64_t salt_;
  std::uint64_t draws_ = 0;
  Profile state_ = recurrence_.start();
  std::vector<std::uint64_t> words_ = std::vector<std::uint64_t>(state_.words());
  StateSet states_;
  StateSet next_{words_.size()};
};

double beam_width(double memory) {
  const double enough = memory / kBytesAProfile;
  return std::min(2 * std::sqrt(kLeastTellingOverlap * enough), kMostShareOfABeam * enough);
}

double states_behind(const StateSet& first, const StateSet& second) {
  StateSet both = first;
  for (std::size_t number = 0; number < second.size(); ++number) both.insert(second[number]);
  const auto overlap = static_cast<double>(first.size() + second.size() - both.size());
  return kDiscountForChance * static_cast<double>(first.size() * second.size()) /
         (overlap + kLeastTellingOverlap);
}

}  // namespace

double states_of_a_forecast(double memory) { return 2 * beam_width(memory); }

void forecast_states(ProfileRecurrence& recurrence, std::int64_t layer, const StateSet& states,
                     ProfileCensus census, double memory, Successors& payer,
                     const std::function<void(const ProfileCensus&)>& visit) {
  const double width = beam_width(memory);
  Beam first(recurrence, states, width, 1, payer), second(recurrence, states, width, 2, payer);
  for (; layer < recurrence.layers(); ++layer) {
    recurrence.enter(layer);
    first.advance();
    second.advance();
    census.add_layer(layer + 1, states_behind(first.states(), second.states()));
    visit(census);
  }
}

}  // namespace gridcheck
