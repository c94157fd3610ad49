// The part of a time estimate that is computed, and not measured.
#include "plan/estimate.h"

#include <gmock/gmock.h>

#include <numeric>

#include "plan/effort.h"
#include "support/games.h"

namespace crossdot::test {
namespace {

TEST(ShardingCost, IsOneInMemory) {
  EXPECT_EQ(sharding_cost(make_plan(game_of("7x5"), {}, UINT64_MAX)), 1);
}

TEST(ShardingCost, IsCloseToTheListedCostWhenShardsAreTooManyToList) {
  Settings settings;
  settings.min_shard_cells = 17;
  const Plan plan = make_plan(game_of("7x7"), settings, UINT64_MAX);
  ASSERT_GE(plan.shard_cells, 17);
  const std::vector<double> efforts =
      shard_efforts(plan.description, ShardPlan(plan.description, plan.shard_cells));
  const double listed = std::accumulate(efforts.begin(), efforts.end(), 0.0);
  EXPECT_NEAR(sharding_cost(plan) / listed, 1, 0.2);
}

}  // namespace
}  // namespace crossdot::test
