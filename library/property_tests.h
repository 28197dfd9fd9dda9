#pragma once

#include "engine/verify.h"

namespace gridcheck {

/// Registers a GoogleTest case for each of the plan's subject's properties that apply. The plan has one
/// subject; its `properties` are ignored. RC_PARAMS gives the seed, the cases, the size and `noshrink`.
void register_property_tests(const std::string& suite, const VerifyPlan& plan, const char* file, int line);

}  // namespace gridcheck
