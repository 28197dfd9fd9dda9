#pragma once

#include "solvers/profile.h"
#include "solvers/state_set.h"

namespace gridcheck {

/// Calls `visit(count)` with a low estimate of the states of each later layer, given the `states` that enter
/// `layer`. It tells counts apart up to about `enough`, and spends the steps of `payer`. The recurrence is
/// left in some later layer.
void forecast_states(ProfileRecurrence& recurrence, std::int64_t layer, const StateSet& states, double enough,
                     Successors& payer, const std::function<void(double)>& visit);

}  // namespace gridcheck
