// What the three solvers have in common: each turns a shard into pages.
#pragma once

#include "solver/output/page_builder.h"
#include "solver/output/table_writer.h"
#include "solver/settings.h"

namespace crossdot {

// Told the share of the shard at hand that is done. Any thread may call it.
using Progress = std::function<void(double)>;

// Solves a shard whose successors the writer has. It gives `sink` the shard's pages in the plan's
// order and returns its counts. The settings have their threads chosen.
using SolveShard = format::Counts(const TableWriter& writer, const Settings& settings, Mask shard,
                                  const PageSink& sink, const Progress& progress);

SolveShard solve_dots_fast;   // bit-parallel, a block at a time
SolveShard solve_dots_plain;  // position by position; the table must be one shard
SolveShard solve_mnk;         // layer by layer; the table must be one shard

}  // namespace crossdot
