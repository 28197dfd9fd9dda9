#include "engine/costliest.h"

#include <gtest/gtest.h>

#include "formats/catalogue.h"
#include "generators/construction.h"
#include "properties/subjects.h"

namespace gridcheck {
namespace {

TEST(CostHunt, FollowsItsLeadsAndNoExtreme) {
  const ProblemPtr problem = load_problem("leetcode-64");
  const Case lead = make_case(problem, {7, 7}, {.seed = 1}, {.seed = 1});
  std::vector<Case> sent;
  const auto record = [&](const Case& instance, const Cutoff&) {
    sent.push_back(instance);
    return quick_answer(instance);
  };
  const Trial trial = make_trial(function_subject({{"recorder"}, record}), kAgreesWithAnotherSolver, 1e9);
  EXPECT_EQ(find_costliest(trial, problem, {.most_runs = 40, .seconds = 600, .leads = {lead}}).runs, 40U);
  const auto is_a_variation = [&](const Case& each) {
    return each.board == lead.board && !same_input(each, lead);
  };
  EXPECT_GT(std::ranges::count_if(sent, is_a_variation), 30);
}

}  // namespace
}  // namespace gridcheck
