// What an earlier run left in a partial file.
#pragma once

#include "plan/layout.h"
#include "run/job.h"
#include "write/partial_file.h"
#include "write/table_writer.h"

namespace crossdot {

// Where a run starts from. Rank 0 tells the others.
struct Start {
  int shard_cells = 0;
  std::vector<ShardReport> shards{};  // the first of the plan, all checked against their checksums
  uint64_t budget = 0;                // of the plan
  bool needs_file = true;

  format::Bytes encode() const;
  static Start decode(format::ByteView bytes);
};

// Finds the finished shards, and changes nothing. Throws RunError if the file is for another table,
// or is no partial file at all: then it must not be overwritten.
Start recover(PartialFile& file, const Game& game, const Settings& settings, Observer& observer);

// Throws RunError unless the file is empty, or is left from making a compact table of this game.
void check_disposable(const PartialFile& file, const Game& game);

}  // namespace crossdot
