#pragma once

#include <array>

#include "solvers/profile.h"

namespace gridcheck {

struct ProfileCensus {
  /// Among the even layers, and among the odd ones.
  std::array<double, 2> most_states{};
  double all_states = 0;
  /// No count is longer.
  double count_bits = 0;
};

/// The share of a surveyed sweep's time that goes to the survey.
constexpr double kShareOfAProfileSurvey = 0.4;

/// Counts the states of a sweep. Throws OutOfMemory as soon as `need`, in bytes, is sure to pass the budget.
ProfileCensus survey_profiles(ProfileRecurrence& recurrence, const SolveOptions& options, double free_steps,
                              const std::function<double(const ProfileCensus&)>& need);

}  // namespace gridcheck
