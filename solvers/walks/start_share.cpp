#include "solvers/walks/start_share.h"

#include <algorithm>
#include <random>

#include "problems/evaluation.h"

namespace gridcheck {
namespace {

constexpr int kDescents = 4096;
constexpr std::int64_t kMostStepsOfAnEstimate = 2'000'000;

}  // namespace

std::optional<double> share_of_starts_before(const Case& instance, std::span<const std::int64_t> start) try {
  std::mt19937_64 random(kDescents);  // the same descents each time, so that the share rises
  Evaluator evaluator(instance);
  std::array<std::int64_t, kMostPositionNames> drawn{};
  double earlier = 0, all = 0;
  for (int descent = 0; descent < kDescents; ++descent) {
    double starts_alike = 1;
    std::strong_ordering order = std::strong_ordering::equal;
    for (const Setting& setting : walk_of(instance).start.settings) {
      Interval values{evaluator.at(drawn, setting.range.low), evaluator.at(drawn, setting.range.high)};
      if (evaluator.steps() > kMostStepsOfAnEstimate) return std::nullopt;
      if (setting.name <= kLocalCol)
        values = {std::max<std::int64_t>(values.low, 0),
                  std::min(values.high, instance.integer(setting.name) - 1)};
      if (values.empty()) break;
      drawn[setting.name] = std::uniform_int_distribution(values.low, values.high)(random);
      starts_alike *= static_cast<double>(values.span()) + 1;
      if (std::is_eq(order)) order = drawn[setting.name] <=> start[setting.name];
    }
    all += starts_alike;
    if (std::is_lt(order)) earlier += starts_alike;
  }
  return earlier / all;
} catch (const ExpressionError&) {
  return std::nullopt;  // the solver reports it, if it comes to that start
}

}  // namespace gridcheck
