// The plan of a run, made once and passed down: the table's layout, its shards and the threads.
#pragma once

#include "plan/layout.h"

namespace crossdot {

struct Plan {
  format::Description description;
  Settings settings;  // with the threads chosen
  int shard_cells = 0;
  int shard_slots = 1;        // how many shards are in memory at a time
  bool drops_shards = false;  // once they are dead, because no full table is wanted
  uint64_t budget = 0;        // of memory
  double decoded_bytes = 0;   // of all stored blocks
  double kept_bytes = 0;      // of those of a compact table
  double memory_bytes = 0;    // a bound on the process's peak
};

// The fewest shard cells that keep the run within `budget` bytes; if none do, those that take the
// least memory. They depend on neither the threads nor the instruction set: when threads would
// take too much memory or address space, there are fewer of them. A resumed run gives the shard
// cells that it had.
Plan make_plan(const Game& game, const Settings& settings, uint64_t budget,
               std::optional<int> shard_cells = std::nullopt);

}  // namespace crossdot
