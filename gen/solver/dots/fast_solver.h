// The bit-parallel solver: the order in which the blocks of a shard are solved.
#pragma once

#include <atomic>

#include "solver/dots/block_solver.h"
#include "solver/shard_solver.h"

namespace crossdot {

// The time to load a block of another shard and gather from it, over the time to solve a block.
constexpr double kLoadEffort = 0.2;

// The time for a block that also gathers from `loads` other shards, in the same unit.
constexpr double block_effort(double loads) { return 1 + kLoadEffort * loads; }

// The work for each shard of a plan, in units of solving the whole table in memory.
std::vector<double> shard_efforts(const format::Description& description, const ShardPlan& plan);

class FastSolver {
 public:
  // Takes in what the moves into other shards win, loading those from the writer one at a time.
  FastSolver(const TableWriter& writer, const Settings& settings, Mask shard, Progress progress);

  // The shard's pages, in groups of one popcount. A page needs those of the earlier groups.
  std::vector<std::span<const StoredPage>> levels() const;

  // Solves the blocks of a page, and shows each to `solved`, if given, while it is still in the
  // cache.
  void solve_page(const StoredPage& page, int thread, const BlockVisitor& solved);

  format::Counts counts() const;

 private:
  void advance(const StoredPage& page, double effort);

  BlockProgram program_;
  ShardBlocks blocks_;
  std::vector<BlockSolver> solvers_;
  std::vector<uint32_t> own_moves_;
  bool gathered_ = false;
  Progress progress_;
  double total_effort_ = 0;
  std::atomic<double> effort_ = 0;
};

}  // namespace crossdot
