// What an earlier run left in a partial file.
#pragma once

#include "plan/layout.h"
#include "write/partial_file.h"
#include "write/table_writer.h"

namespace crossdot {

struct Recovered {
  int shard_cells = 0;
  std::vector<ShardReport> shards;  // the first of the plan, all checked against their checksums
  std::optional<unsigned> other_zstd = std::nullopt;  // that began them; not sent to other ranks

  format::Bytes encode() const;
  static Recovered decode(format::ByteView bytes);
};

// Changes nothing. Throws RunError if the file is for another table, which must not be overwritten.
Recovered recover(PartialFile& file, const Game& game, const Settings& settings);

// Throws RunError if the file may hold the work of another run.
void refuse_if_begun(const PartialFile& file);

}  // namespace crossdot
