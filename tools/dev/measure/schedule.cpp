// Models of the fast solver on many cores and ranks: its own order of pages and shards, played out.
#include <algorithm>
#include <queue>

#include "dev/measure/measure.h"
#include "plan/plan.h"
#include "plan/shard_queue.h"
#include "solve/dots/shard_blocks.h"

namespace crossdot {
namespace {

// A free thread takes the next page, and starts each block when its successors are finished.
double time_with(size_t threads, const ShardBlocks& blocks, const KeySpace& keys,
                 const BlockMoves& moves) {
  std::vector<uint32_t> finished(blocks.size());
  std::priority_queue free_at{std::greater<>(), std::vector<uint32_t>(threads)};
  for (const StoredPage& page : blocks.pages()) {
    uint32_t now = free_at.top();
    free_at.pop();
    for (const Mask key : blocks.keys(page)) {
      const KeySpace::Images images = keys.images(key);
      for (const OuterMove& move : moves.outer) {
        if (contains(key, move.key_part))
          now = std::max(now, finished[blocks.index(keys.canonical(images, move.images).key)]);
      }
      finished[blocks.index(key)] = ++now;
    }
    free_at.push(now);
  }
  return *std::max_element(finished.begin(), finished.end());
}

}  // namespace

Figures measure_schedule(const Game& game, const Settings& settings) {
  MemoryOutput unused;
  const TableWriter writer(unused, make_plan(game, settings, UINT64_MAX).description, {});
  const KeySpace& keys = writer.plan().keys();
  const BlockMoves moves(writer.description(), keys);
  ShardBlocks blocks(writer);
  blocks.assign(0);
  const auto speed_up = [&](size_t threads) {
    return static_cast<double>(blocks.size()) / time_with(threads, blocks, keys, moves);
  };
  return {
      {"16", speed_up(16)}, {"64", speed_up(64)}, {"unlimited", speed_up(blocks.pages().size())}};
}

Figures measure_ranks(const Game& game, const Settings& settings) {
  const Plan made = make_plan(game, settings, settings.memory);
  const ShardPlan plan(made.description, made.shard_cells);
  Figures figures{{"shards", static_cast<double>(plan.shards().size())}};
  for (const int ranks : {2, 8, 64})
    figures[std::to_string(ranks)] = play_out(plan, ranks).efficiency;
  return figures;
}

}  // namespace crossdot
