// What the three solvers have in common: each turns a shard into pages.
#pragma once

#include "plan/settings.h"
#include "write/page_builder.h"
#include "write/table_writer.h"

namespace crossdot {

// Told the share of the work at hand that is done. Any thread may call it.
using Progress = std::function<void(double)>;

struct ShardJob {
  const TableWriter& writer;  // has the shard's successors
  const Settings& settings;   // of the plan, with the threads chosen
  Mask shard;
  PageMaker& pages;  // takes the shard's pages in the plan's order
  Progress progress;
};

// Each returns the shard's counts.
format::Counts solve_dots_fast(const ShardJob& job);   // bit-parallel, a block at a time
format::Counts solve_dots_plain(const ShardJob& job);  // position by position, in one shard
format::Counts solve_mnk(const ShardJob& job);         // layer by layer, in one shard

}  // namespace crossdot
