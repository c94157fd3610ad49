// The order in which ranks take shards, and when a shard is dead.
#include "plan/shard_queue.h"

#include <gtest/gtest.h>

#include <deque>
#include <map>
#include <random>

#include "plan/plan.h"
#include "support/games.h"

namespace crossdot::test {
namespace {

Plan plan_of(const Game& game, int shard_cells) {
  Settings settings;
  settings.max_block_cells = 4;
  settings.page_cells = 0;
  settings.min_shard_cells = shard_cells;
  return make_plan(game, settings, UINT64_MAX);
}

// From every move of every position.
std::map<Mask, std::set<Mask>> plain_successors(const format::Description& d,
                                                const ShardPlan& plan) {
  std::map<Mask, std::set<Mask>> found;
  const auto shard_of = [&](Mask position) {
    return plan.stand_in(plan.shard_of(permute(d.slots, position) >> d.block_cells));
  };
  for (Mask position = 0; position < bit(d.cells()); ++position) {
    const Mask shard = shard_of(position);
    for (const Mask move : d.game.masks) {
      if (contains(position, move) && shard_of(position ^ move) != shard)
        found[shard].insert(shard_of(position ^ move));
    }
  }
  return found;
}

TEST(ShardQueue, StartsAShardAsSoonAsItCanAndDropsItAsSoonAsItMay) {
  std::mt19937 random(1);
  for (const Game& game : {game_of("4x3"), game_of("4x3", "cram"), game_of("6x2"),
                           game_of("tri4", "triangular-nim")}) {
    const Plan made = plan_of(game, 5);
    const ShardPlan plan(made.description, made.shard_cells);
    auto successors = plain_successors(made.description, plan);
    for (const int ranks : {1, 2, 5}) {
      ShardQueue queue(plan, ranks);
      std::set<Mask> waiting(plan.shards().begin(), plan.shards().end()), finished, dead;
      std::vector<std::deque<Mask>> held(ranks);
      const auto can_start = [&](Mask shard) {
        return std::ranges::includes(finished, successors[shard]);
      };
      while (finished.size() < plan.shards().size()) {
        for (const auto& [rank, shard] : queue.hand_out()) {
          ASSERT_TRUE(waiting.erase(shard) == 1 && can_start(shard));
          held[rank].push_back(shard);
        }
        std::deque<Mask>& next = held[random() % ranks];
        if (next.empty()) {
          ASSERT_TRUE(std::ranges::none_of(waiting, can_start));
          continue;
        }
        finished.insert(next.front());
        for (const Mask shard : queue.finish(next.front())) ASSERT_TRUE(dead.insert(shard).second);
        next.pop_front();
        for (const Mask shard : plan.shards()) {
          const bool is_read = std::ranges::any_of(plan.shards(), [&](Mask other) {
            return !finished.contains(other) && successors[other].contains(shard);
          });
          ASSERT_EQ(dead.contains(shard),
                    finished.contains(shard) && !is_read && shard != plan.shards().back());
        }
      }
    }
  }
}

TEST(ShardQueue, PlaysOutAsFarAsRanksCanShareTheWork) {
  const Plan made = plan_of(game_of("5x4"), 10);
  const ShardPlan plan(made.description, made.shard_cells);
  EXPECT_NEAR(play_out(plan, 1).efficiency, 1, 1e-9);
  EXPECT_GT(play_out(plan, 2).efficiency, 0.95);
  EXPECT_LT(play_out(plan, 1000).efficiency, 0.1);
  EXPECT_LT(play_out(plan, 1).peak_live, 0.8);
  EXPECT_GT(play_out(plan, 1).peak_with_table, 1);
}

}  // namespace
}  // namespace crossdot::test
