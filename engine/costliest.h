#pragma once

#include "properties/trial.h"

// Hunts for an input on which a program is slow or greedy: it varies large cases, and keeps those that cost
// most.
namespace gridcheck {

struct CostOptions {
  std::uint64_t seed = 0;
  int jobs = 1;
  std::uint64_t most_runs = UINT64_MAX;
  double seconds = 0;
  /// It may go on for so much longer while the cost is high and still climbing.
  double overtime = 0;
  /// If there are any, only variations of these are run, and no extreme case.
  std::vector<Case> leads;
  /// Told after each run, from any thread.
  std::function<void()> on_run;
};

struct Costly {
  Case instance;
  Usage usage;
};

struct Costliest {
  std::uint64_t runs = 0;
  /// Absent if no run passed.
  std::optional<Costly> in_time;
  std::optional<Costly> in_memory;
  /// Of any kind. It ends the hunt.
  std::optional<Failure> failure;
};

/// Each case is an input of its own.
Costliest find_costliest(const Trial& trial, const ProblemPtr& problem, const CostOptions& options);

}  // namespace gridcheck
