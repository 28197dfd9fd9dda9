#include "fuzz/text_targets.h"

#include "fuzz/input_encoding.h"

namespace gridcheck {

Trial trial_of(const SubjectPtr& subject, const Property& property, const FuzzSetup& setup) {
  const bool planted = setup.planted && setup.planted->traits().kind == Subject::Kind::parser &&
                       setup.planted->traits().reads_expressions == subject->traits().reads_expressions;
  return make_trial(planted ? setup.planted : subject, property, INFINITY);
}

std::vector<Case> any_cases(const ProblemPtr& problem, Random& random) try {
  std::vector<Case> cases;
  for (int left = problem->input.many_cases() ? random.one_of({1, 1, 2, 4}) : 1; left > 0; --left) {
    if (auto instance = decode_input(problem, mutate_input("", random), random.one_of({9, 30, 150})))
      cases.push_back(std::move(*instance));
  }
  return cases;
} catch (const ExpressionError&) {
  return {};
}

}  // namespace gridcheck
