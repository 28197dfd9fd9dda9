#pragma once

#include "fuzz/targets.h"
#include "support/errors.h"

// The targets whose inputs are text, and what they share.
namespace gridcheck {

FuzzTarget judge_text_target();
FuzzTarget problem_file_target();
FuzzTarget counterexample_file_target();
FuzzTarget expressions_target();
FuzzTarget program_output_target();

/// A parser either accepts the bytes or names a line. Any other exception escapes, and is a finding.
template <class Parse>
auto accepted(Parse parse) -> std::optional<decltype(parse())> {
  try {
    return parse();
  } catch (const LineError&) {
    return std::nullopt;
  }
}

/// The planted mutant, if it stands in for this subject.
Trial trial_of(const SubjectPtr& subject, const Property& property, const FuzzSetup& setup);

/// A few cases of the problem; none if no legal one is found.
std::vector<Case> any_cases(const ProblemPtr& problem, Random& random);

}  // namespace gridcheck
