// What an earlier run left in a partial file.
#pragma once

#include "plan/layout.h"
#include "run/job.h"
#include "write/partial_file.h"
#include "write/table_writer.h"

namespace crossdot {

// Where a run starts from.
struct Start {
  int shard_cells = 0;
  bool drops_shards = false;
  std::vector<ShardReport> shards{};  // the first of the plan, all checked against their checksums
  std::vector<Mask> finished{};  // those, and the shards that are finished in files of their own

  bool has_shard_files() const { return finished.size() > shards.size(); }
};

// Finds the finished shards, and deletes the shard files of a run that has no use for them. Where
// the file has lost its own plan, it looks for those of `planned`. Throws if the file is
// for another run, or is no partial file at all: then nothing is changed.
Start recover(PartialFile& file, const Job& job, const PlanNote& planned, Observer& observer);

// Throws unless the file is empty, or is an unfinished compact table.
void check_disposable(const PartialFile& file);

}  // namespace crossdot
