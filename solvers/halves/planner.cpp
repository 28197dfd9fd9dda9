#include "solvers/halves/planner.h"

#include <utility>

namespace gridcheck {

Planner::Planner(const HalfRule& rule, const Algebra& algebra, const ForcedPath& forced, double budget)
    : rule_(rule),
      algebra_(algebra),
      cut_(rule.cut(forced.has(Switch::uneven_halves))),
      budget_(budget),
      cache_budget_(forced.has(Switch::forgetful) ? 0 : budget / 8) {}

HalfRow Planner::half_at(std::int64_t index) const {
  const bool is_right = index % 2 == 1;
  HalfRow half{is_right, is_right ? cut_ : 0, is_right ? rule_.cols() : cut_, 0, rule_.starts(index / 2)};
  for (int col = half.first_col; col < half.end_col; ++col)
    half.closed |= std::uint64_t{rule_.is_closed(index / 2, col)} << col;
  return half;
}

bool Planner::walk(const std::function<bool(const Step&)>& visit) {
  CircuitPtr same_side = std::make_shared<const Circuit>(first_circuit(rule_, half_at(0), algebra_));
  CircuitPtr last = std::make_shared<const Circuit>(first_circuit(rule_, half_at(1), algebra_));
  for (std::int64_t index = 0; index < 2 * rule_.rows(); ++index) {
    CircuitPtr circuit = circuit_for(half_at(index), *same_side, *last);
    if (circuit->parcels.empty() || !visit({*same_side, *last, *circuit, index})) return false;
    same_side = std::exchange(last, std::move(circuit));
  }
  return true;
}

Planner::CircuitPtr Planner::circuit_for(const HalfRow& half, const Circuit& same_side, const Circuit& last) {
  key_ = {half.is_right ? 1U : 0U, half.closed, half.starts, last.parcels.size()};
  for (const Parcel& parcel : last.parcels) key_.push_back(std::uint64_t{parcel.block} << 32 | parcel.group);
  key_.insert(key_.end(), last.messages.begin(), last.messages.end());
  for (const StateList& group : same_side.groups) {
    key_.push_back(group.size());
    key_.insert(key_.end(), group.begin(), group.end());
  }
  if (const auto cached = cache_.find(key_); cached != cache_.end()) return cached->second;
  if (cached_bytes_ > cache_budget_) {
    cache_.clear();
    cached_bytes_ = 0;
  }
  auto circuit =
      std::make_shared<const Circuit>(build_circuit(rule_, half, algebra_, same_side, last, budget_));
  cached_bytes_ += circuit->bytes + bytes_of(key_);
  return cache_[key_] = circuit;
}

}  // namespace gridcheck
