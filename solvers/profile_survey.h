#pragma once

#include "solvers/profile.h"
#include "solvers/profile_census.h"

namespace gridcheck {

/// The share of a surveyed sweep's time that goes to the survey.
constexpr double kShareOfAProfileSurvey = 0.4;

/// Counts the states of a sweep. Throws OutOfMemory as soon as `need`, in bytes, is sure to pass the budget.
ProfileCensus survey_profiles(ProfileRecurrence& recurrence, const SolveOptions& options, double free_steps,
                              const std::function<double(const ProfileCensus&)>& need);

}  // namespace gridcheck
