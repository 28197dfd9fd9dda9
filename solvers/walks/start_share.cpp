#include "solvers/walks/start_share.h"

#include <algorithm>
#include <random>

#include "problems/evaluation.h"

namespace gridcheck {
namespace {

constexpr std::size_t kDescents = 4096;
constexpr std::int64_t kAsksBeforeDescents = 5000;

}  // namespace

double StartShare::before(std::span<const std::int64_t> start) {
  if (++times_asked_ == kAsksBeforeDescents) descents_ = sorted_descents();
  if (descents_.empty()) return 0;
  Choices choices;
  for (const Setting& setting : walk_of(instance_).start.settings) {
    if (!setting.range.is_exact()) choices.push_back(start[setting.name]);
  }
  const auto after = std::ranges::upper_bound(descents_, choices, {}, &Descent::choices);
  return after == descents_.begin() ? 0 : std::prev(after)->weight / descents_.back().weight;
}

std::vector<StartShare::Descent> StartShare::sorted_descents() const try {
  std::mt19937_64 random(kDescents);
  Evaluator evaluator(instance_);
  std::array<std::int64_t, kMostPositionNames> start{};
  std::vector<Descent> descents(kDescents);
  for (Descent& descent : descents) {
    for (const Setting& setting : walk_of(instance_).start.settings) {
      Interval values{evaluator.at(start, setting.range.low), evaluator.at(start, setting.range.high)};
      if (setting.name <= kLocalCol)
        values = {std::max<std::int64_t>(values.low, 0),
                  std::min(values.high, instance_.integer(setting.name) - 1)};
      if (values.empty()) break;
      start[setting.name] = std::uniform_int_distribution(values.low, values.high)(random);
      descent.weight *= static_cast<double>(values.span()) + 1;
      if (!setting.range.is_exact()) descent.choices.push_back(start[setting.name]);
    }
  }
  std::ranges::sort(descents, {}, &Descent::choices);
  for (std::size_t i = 1; i < kDescents; ++i) descents[i].weight += descents[i - 1].weight;
  return descents;
} catch (const ExpressionError&) {
  return {};  // the solver reports it, if it comes to that start
}

}  // namespace gridcheck
