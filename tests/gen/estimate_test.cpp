// The parts of an estimate that are computed, and not timed.
#include "run/estimate.h"

#include <gmock/gmock.h>

#include <numeric>

#include "plan/shard_plan.h"
#include "run/forecast.h"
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
  const double listed = total_effort(ShardPlan(plan.description, plan.shard_cells));
  EXPECT_NEAR(sharding_cost(plan) / listed, 1, 0.2);
}

double work_of(const Game& game, Method method) {
  Settings settings;
  settings.method = method;
  return nominal_seconds(make_plan(game, settings, UINT64_MAX), 1);
}

TEST(Work, GrowsWithTheMovesAndIsGreaterForThePlainSolver) {
  const Game few = game_of("14x2", "cram"), many = game_of("14x2", "juvavum");
  EXPECT_GT(work_of(many, Method::fast), work_of(few, Method::fast));
  EXPECT_GT(work_of(few, Method::plain), 10 * work_of(few, Method::fast));
  EXPECT_GT(work_of(many, Method::plain), 100 * work_of(few, Method::plain));
}

// Such a run is slow, so it must not pass for a brief one, which gets no trial.
TEST(Work, IsLargeForASmallBoardWithManyMoves) {
  EXPECT_GT(work_of(game_of("14x2", "juvavum"), Method::plain), 1);
  EXPECT_GT(work_of(game_of("16x1", "nim"), Method::plain), 0.5);
}

// The estimated size over the true one. A brief run gets no trial, and wider vectors make more runs
// brief, so this takes the instruction set that every processor has.
double disk_ratio(const Game& game) {
  Settings settings;
  settings.instruction_set = "portable";
  const Estimate estimate = estimate_run(game, make_plan(game, settings, UINT64_MAX), 1, 1);
  EXPECT_GT(estimate.seconds, 0) << "no trial for " << describe_game(game);
  return estimate.disk_bytes / static_cast<double>(generate_in_memory(game).size());
}

TEST(Estimate, OfTheDiskDoesNotScaleUpTheListOfMoves) {
  EXPECT_NEAR(disk_ratio(game_of("13x2", "nim")), 1, 0.6);
}

TEST(Estimate, OfTheDiskHoldsOnThinBoards) {
  Game grundy = game_of("14x2", "cram");
  grundy.rules.value = ValueKind::grundy;
  for (const Game& game : {game_of("14x2"), game_of("14x2", "cram"), grundy, game_of("9x3")}) {
    EXPECT_THAT(disk_ratio(game), testing::AllOf(testing::Gt(0.5), testing::Lt(2)))
        << describe_game(game);
  }
}

TEST(Estimate, OfTheDiskHoldsIfItsTrialsHaveNoMove) {
  RuleOptions options;
  options.min_run = 28;
  EXPECT_GT(disk_ratio(resolve_game("30x1", options)), 0.5);
}

TEST(Forecast, RefusesNoTableThatFitsThoughItsEstimateIsFarTooHigh) {
  const Job job{game_of("17x2", "cram"), {}};  // its table has 25.3 MB
  const Forecast forecast = foresee(job, {.disk = 26'000'000});
  EXPECT_EQ(shortfall(forecast), "");
}

TEST(Forecast, RefusesOnlyWhatSurelyCannotFitTheDisk) {
  const Job job{game_of("11x3"), {}};  // its table has about 40 MB
  const Forecast tight = foresee(job, {.disk = 20'000'000});
  EXPECT_EQ(shortfall(tight), "");
  EXPECT_TRUE(tight.may_fill_disk());
  EXPECT_THAT(shortfall(foresee(job, {.disk = 1'000'000})), testing::HasSubstr("1.00 MB is free"));
  EXPECT_EQ(shortfall(foresee(job, {.disk = 1'000'000, .written = 40'000'000})), "");
}

TEST(Forecast, CountsAFileOnTmpfsAsMemory) {
  const Job job{game_of("7x5"), {}};  // it takes about 1.1 GB of memory, and its table 230 MB
  const uint64_t memory = 1200'000'000;
  EXPECT_EQ(foresee(job, {.memory = memory}).plan.shard_cells, 0);
  const Forecast shared = foresee(job, {.memory = memory, .disk_is_memory = true});
  EXPECT_EQ(shortfall(shared), "");
  EXPECT_LT(shared.plan.memory_bytes + shared.estimate.disk_bytes, memory);
  EXPECT_EQ(shortfall(foresee(job, {.memory = memory / 6})), "");
  EXPECT_THAT(shortfall(foresee(job, {.memory = memory / 6, .disk_is_memory = true})),
              testing::HasSubstr("tmpfs"));

  EXPECT_TRUE(find_room({job.game, {}, "/dev/shm/t"}).disk_is_memory);
  EXPECT_FALSE(find_room({job.game, {}, "/proc/t"}).disk_is_memory);
}

}  // namespace
}  // namespace crossdot::test
