// What the three solvers have in common: each turns a shard into pages, which it gives to `out` in
// the plan's order, and returns the shard's counts.
#pragma once

#include "plan/settings.h"
#include "solve/dots/shard_cache.h"
#include "write/page_builder.h"
#include "write/table_writer.h"

namespace crossdot {

// Told the share of the work at hand that is done. Any thread may call it.
using Progress = std::function<void(double)>;

struct ShardJob {
  const TableWriter& writer;
  const Settings& settings;  // of the plan, with the threads chosen
  Mask shard;
  Progress progress;
  ShardCache& cache;
  std::function<StoredShard(Mask)> open{};  // for the successors that the cache lacks
};

// Bit-parallel, a block at a time.
format::Counts solve_dots_fast(const ShardJob& job, PageTarget& out);
// Position by position, in one shard.
format::Counts solve_dots_plain(const ShardJob& job, PageTarget& out);
// Layer by layer, in one shard.
format::Counts solve_mnk(const ShardJob& job, PageMaker& out);

}  // namespace crossdot
