#pragma once

#include <optional>
#include <stdexcept>

#include "solvers/solver.h"
#include "support/errors.h"

// For solvers whose size cannot be told from the board. Most runs end within a trial, in a share of the
// budget. Any other is first surveyed: gone through with a few bytes a state, to count what it would hold.
namespace gridcheck {

/// `survey()` returns a census, or nothing if it finds that the method does not hold; it throws OutOfMemory
/// if the run would not fit. `run(options, census)` gets a null census in the trial.
template <class Survey, class Run>
std::optional<Answer> run_if_it_fits(const SolveOptions& options, double share_of_a_trial, Survey survey,
                                     Run run) {
  if (!options.forced.has(Switch::surveyed)) {
    SolveOptions trial = options;
    trial.memory *= share_of_a_trial;
    try {
      return run(trial, nullptr);
    } catch (const OutOfMemory&) {
      options.progress({});
    }
  }
  const auto census = survey();
  return census ? run(options, &*census) : std::nullopt;
}

/// A survey that falls short only makes a refusal late, so it is a fault only where one is forced.
inline void hold_to_the_survey(const SolveOptions& options, double bytes, double foreseen) {
  if (options.forced.has(Switch::surveyed) && bytes > foreseen)
    throw std::logic_error("it holds " + std::to_string(std::lround(bytes)) +
                           " bytes, where its survey foresaw " + std::to_string(std::lround(foreseen)));
}

}  // namespace gridcheck
