#pragma once

#include "cases/test_plan.hpp"

namespace oxo {

/// Every test case of the plan, in the order that brings a bug out soonest: the simplest board, one
/// board of each kind, some crowded ones, and then the rest at random, with the outcomes taking
/// turns. Boards that get a longer time limit come last.
std::vector<const TestCase*> telling_order(const TestPlan& plan);

}  // namespace oxo
