#pragma once

#include "problems/expression.h"

namespace gridcheck {

/// Whether the condition, once false, stays false as that local rises. If so, each of its parts only rises or
/// only falls with the local, by at most the cells of a table at a step. Where its form does not show that,
/// the answer is no.
bool stays_false_as_it_rises(const Expression& condition, int local);

}  // namespace gridcheck
