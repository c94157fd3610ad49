// Which shard a rank solves next, and which shards are *dead*: finished, and read by no later one.
#pragma once

#include "plan/shard_plan.h"

namespace crossdot {

// For each rank, the shards that are meant for it, in order. Shards with near numbers share their
// successors, so a rank gets a stretch of each popcount, and finds most of those in its memory.
std::vector<std::vector<Mask>> deal_shards(const ShardPlan& plan, int ranks);

class ShardQueue {
 public:
  ShardQueue(const ShardPlan& plan, int ranks);

  // Ranks, and for each a shard whose successors are all finished. An idle rank gets one of its
  // own, or else another's. A busy one gets its next while it has many, so that it need not wait
  // for it.
  std::vector<std::pair<int, Mask>> hand_out();

  // It need not have been handed out. Returns the shards that this makes dead, which that of the
  // full board never is.
  std::vector<Mask> finish(Mask shard);

  bool is_finished(Mask shard) const { return states_[shard].is_finished; }

 private:
  struct State {
    uint32_t place = 0, rank = 0;          // in the plan; whose it is
    uint32_t successors = 0, readers = 0;  // that are not finished
    bool is_held = false, is_finished = false;
  };

  const ShardPlan& plan_;
  std::vector<State> states_;              // by shard
  std::vector<std::set<uint32_t>> ready_;  // the places of those that can start, by rank
  std::vector<int> held_;                  // how many each rank has to do
};

// The queue played out, with each shard taking as long as its effort says.
struct PlayedOut {
  double efficiency = 0;  // the share of the ranks' time in which they work
  // The largest share of a table's bytes on the disk, if each shard has a file of its own until it
  // is dead: alone, and while the table grows beside those.
  double peak_live = 0, peak_with_table = 0;
};
PlayedOut play_out(const ShardPlan& plan, int ranks);

}  // namespace crossdot
