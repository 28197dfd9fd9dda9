#include "solvers/trend.h"

namespace gridcheck {
namespace {

/// A bit for each way in which a value may move.
enum Trend : unsigned { kSteady = 0, kRises = 1, kFalls = 2, kEither = 3 };

unsigned reversed(unsigned trend) { return (trend & kRises) << 1 | (trend & kFalls) >> 1; }

bool is_never_negative(const Node& node) {
  using enum Node::Op;
  return node.is_comparison() || node.op == count || node.op == logical_and || node.op == logical_or ||
         node.op == logical_not;
}

unsigned trend_of(const Node& node, int rising);

unsigned trend_of_truth(const Node& node, int rising) {
  const unsigned trend = trend_of(node, rising);
  return trend == kSteady || is_never_negative(node) ? trend : kEither;
}

unsigned trend_of(const Node& node, int rising) {
  using enum Node::Op;
  if (!node.any([&](const Node& each) { return each.op == local && each.value == rising; })) return kSteady;
  const auto of = [&](int operand) { return trend_of(node.operands[operand], rising); };
  const auto truth_of = [&](int operand) { return trend_of_truth(node.operands[operand], rising); };
  const auto is_zero = [&](int operand) {
    return node.operands[operand].op == number && node.operands[operand].value == 0;
  };
  // clang-format off
  switch (node.op) {
    case local: return kRises;
    case add: case min: case max: return of(0) | of(1);
    case subtract: case greater: case at_least: return of(0) | reversed(of(1));
    case less: case at_most: return reversed(of(0)) | of(1);
    case logical_and: case logical_or: return truth_of(0) | truth_of(1);
    case logical_not: return reversed(truth_of(0));
    case equal: return is_zero(1) ? reversed(truth_of(0)) : kEither;
    // Only a box that grows: then the largest shows whether any leaves its table.
    case count: return of(0) == kSteady && (reversed(of(1) | of(2)) | of(3) | of(4)) == kRises ? kRises : kEither;
    default: return kEither;
  }
  // clang-format on
}

}  // namespace

bool stays_false_as_it_rises(const Expression& condition, int local) {
  return trend_of_truth(condition.root(), local) == kFalls;
}

}  // namespace gridcheck
