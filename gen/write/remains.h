// The *remains* of a shard are what a run that keeps no full table needs of it once it is dead: its
// counts, and for a compact table the frames that its pages are thinned to.
#pragma once

#include "reader/table.h"
#include "write/compact_writer.h"
#include "write/shard_files.h"

namespace crossdot {

struct Remains {
  format::Counts counts;
  std::map<uint64_t, format::Bytes> frames;  // by page
};

// For a shard that is in its file. They are on the disk when this returns.
void write_remains(const ShardFiles& files, Mask shard, const format::Counts& counts,
                   const Settings& settings);

// Nothing if they are missing or damaged.
std::optional<Remains> read_remains(const ShardFiles& files, Mask shard);

// When all shards are finished: the compact table, and a table that has the counts and the value of
// the full board, but no other values. `step` is called often, and may throw to stop.
void write_compact(const ShardFiles& files, const Settings& settings, Output& output,
                   const std::function<void()>& step);
std::shared_ptr<const reader::Table> table_of_results(const ShardFiles& files);

}  // namespace crossdot
