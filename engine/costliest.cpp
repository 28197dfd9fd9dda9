#include "engine/costliest.h"

#include <algorithm>
#include <atomic>
#include <mutex>

#include "generators/limits.h"
#include "generators/variation.h"
#include "support/machine.h"

namespace gridcheck {
namespace {

constexpr std::size_t kKeptCostly = 4;
/// Below this share of a limit, a rise is mostly noise.
constexpr double kPromisingShare = 0.1;
constexpr double kClearRise = 1.25;

/// The few costliest so far by one measure, the costliest first.
class Leaders {
 public:
  explicit Leaders(double (Usage::*share)() const) : share_(share) {}

  const std::vector<Costly>& all() const { return all_; }

  /// Returns whether it is far ahead of all before it, and near enough to the limit to matter.
  bool offer(const Costly& entry) {
    const auto share_of = [this](const Costly& each) { return (each.usage.*share_)(); };
    const bool promising =
        !all_.empty() && share_of(entry) > std::max(kPromisingShare, kClearRise * share_of(all_[0]));
    const auto place = std::ranges::upper_bound(all_, share_of(entry), std::greater{}, share_of);
    if (place != all_.end() || all_.size() < kKeptCostly) all_.insert(place, entry);
    if (all_.size() > kKeptCostly) all_.pop_back();
    return promising;
  }

 private:
  double (Usage::*share_)() const;
  std::vector<Costly> all_;
};

class CostHunt {
 public:
  CostHunt(const Trial& trial, const ProblemPtr& problem, const CostOptions& options)
      : trial_(trial),
        options_(options),
        extremes_(options.leads.empty() ? extreme_cases(problem, options.seed).all() : options.leads) {
    const auto weight = [](const Case& instance) { return instance.weight(); };
    const std::int64_t most = weight(std::ranges::max(extremes_, {}, weight));
    std::erase_if(extremes_, [&](const Case& instance) { return instance.weight() < most / 2; });
  }

  Costliest run() {
    parallel_for(options_.jobs, options_.jobs, [this](std::size_t, int) {
      try {
        for (std::uint64_t number = 0;
             (number = next_++) < options_.most_runs && (number == 0 || now() < deadline_);)
          try_one(number);
      } catch (const Stopped&) {
        return;
      }
    });
    if (result_.runs > 0) {
      result_.in_time = slowest_.all()[0];
      result_.in_memory = largest_.all()[0];
    }
    return std::move(result_);
  }

 private:
  /// An extreme that costs next to nothing may be one change away from the worst, so those stay in play.
  Case case_for(std::uint64_t number) {
    if (options_.leads.empty() && number % 3 == 0 && number / 3 < extremes_.size())
      return extremes_[number / 3];
    Random random(mixed_seed(options_.seed, number));
    std::unique_lock lock(guard_);
    const std::vector<Costly>& leaders = (random.percent(75) ? slowest_ : largest_).all();
    const Case parent = leaders.empty() || random.percent(45)
                            ? extremes_[random.next() % extremes_.size()]
                            : leaders[random.percent(50) ? 0 : random.next() % leaders.size()].instance;
    lock.unlock();
    return varied(parent, random);
  }

  void try_one(std::uint64_t number) {
    const auto stop = [this] { return failed_ || interrupted(); };
    if (stop()) throw Stopped();
    const Case instance = case_for(number);
    Judgement judgement = judge(trial_, {&instance, 1}, {std::nullopt, stop});
    const std::lock_guard lock(guard_);
    if (judgement.failure && !failed_.exchange(true)) result_.failure = std::move(judgement.failure);
    if (failed_ || judgement.fates[0] > Fate::unjudged) return;
    ++result_.runs;
    const Costly entry{instance, judgement.usage};
    const bool is_slower = slowest_.offer(entry);
    if (largest_.offer(entry) || is_slower)
      deadline_ = std::min(now() + 2 * options_.seconds, start_ + options_.seconds + options_.overtime);
    if (options_.on_run) options_.on_run();
  }

  const Trial& trial_;
  const CostOptions& options_;
  double start_ = now();
  std::vector<Case> extremes_;
  std::atomic<double> deadline_{start_ + options_.seconds};
  std::atomic<std::uint64_t> next_{0};
  std::atomic<bool> failed_{false};
  std::mutex guard_;
  Leaders slowest_{&Usage::time_share};
  Leaders largest_{&Usage::memory_share};
  Costliest result_;
};

}  // namespace

Costliest find_costliest(const Trial& trial, const ProblemPtr& problem, const CostOptions& options) {
  return CostHunt(trial, problem, options).run();
}

}  // namespace gridcheck
