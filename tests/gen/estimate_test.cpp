// The parts of an estimate that are computed, and not timed.
#include "run/estimate.h"

#include <gmock/gmock.h>

#include <numeric>

#include "plan/effort.h"
#include "run/work.h"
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

double work_of(const Game& game, Solver solver) {
  Settings settings;
  settings.solver = solver;
  return nominal_seconds(make_plan(game, settings, UINT64_MAX), 1);
}

TEST(Work, GrowsWithTheMovesAndIsGreaterForThePlainSolver) {
  const Game few = game_of("14x2", "cram"), many = game_of("14x2", "juvavum");
  EXPECT_GT(work_of(many, Solver::fast), work_of(few, Solver::fast));
  EXPECT_GT(work_of(few, Solver::plain), 10 * work_of(few, Solver::fast));
  EXPECT_GT(work_of(many, Solver::plain), 100 * work_of(few, Solver::plain));
}

TEST(Estimate, HasATimeForASmallBoardWithManyMoves) {
  Settings settings;
  settings.solver = Solver::plain;
  for (const Game& game : {game_of("14x2", "juvavum"), game_of("16x1", "nim")}) {
    EXPECT_GT(estimate_run(game, make_plan(game, settings, UINT64_MAX), 1, 1).seconds, 0);
  }
}

TEST(Estimate, OfTheDiskDoesNotScaleUpTheListOfMoves) {
  const Game game = game_of("13x2", "nim");
  const double estimate = estimate_run(game, make_plan(game, {}, UINT64_MAX), 1, 1).disk_bytes;
  EXPECT_NEAR(estimate / static_cast<double>(generate_in_memory(game).size()), 1, 0.6);
}

TEST(BusyCores, AreNoMoreThanTheThreadsOrTheCoresAndNeedShardsToSpanRanks) {
  Plan plan;
  plan.settings.threads = 64;
  EXPECT_EQ(busy_cores(plan, 1, 1.5), 1.5);
  EXPECT_EQ(busy_cores(plan, 4, 128), 64);
  plan.shard_cells = 8;
  EXPECT_EQ(busy_cores(plan, 4, 2), 8);
}

}  // namespace
}  // namespace crossdot::test
