#pragma once

#include "solvers/profile.h"
#include "solvers/profile_census.h"
#include "solvers/state_set.h"

namespace gridcheck {

/// A forecast costs as much as a sweep with so many in each layer.
double states_of_a_forecast(double memory);

/// Carries the census on with a low estimate of each later layer, given some of the `states` that enter
/// `layer`, and calls `visit` each time. It tells counts apart up to about what fits in `memory`, and spends
/// the steps of `payer`. The recurrence is left in some later layer.
void forecast_states(ProfileRecurrence& recurrence, std::int64_t layer, const StateSet& states,
                     ProfileCensus census, double memory, Successors& payer,
                     const std::function<void(const ProfileCensus&)>& visit);

}  // namespace gridcheck
