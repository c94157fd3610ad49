// How to generate a table. None of this changes a value.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace crossdot {

// The first two are for dot games. A plan for k in a row has the last, whatever was asked for.
enum class Method { fast, plain, retrograde };

// How many finished pages may wait for an earlier one, for each thread.
constexpr size_t kWaitingPagesPerThread = 2;

struct Settings {
  Method method = Method::fast;
  int threads = 0;        // 0 for all cores
  int level = 0;          // of zstd; 0 for the writer's tuned setting
  uint64_t memory = 0;    // bound on the process's peak; 0 for what the machine allows
  int solve_up_to = 0;    // not 0 for a compact table
  int compact_level = 0;  // its level; the other is then for the full table of a run in shards

  // The rest is for tests and benchmarks, and not on any command line. Each number of cells is a
  // wish: cells are taken in whole orbits of the symmetries.
  std::string instruction_set;    // one of instruction_sets(); empty for the best
  int max_block_cells = 16;       // 8 KiB: a block, its accumulators and a successor fit in L1
  std::optional<int> page_cells;  // at most this many
  int min_shard_cells = 0;
};

}  // namespace crossdot
