// What an earlier run left in a partial file.
#pragma once

#include "solver/output/partial_file.h"
#include "solver/output/table_writer.h"

namespace crossdot {

struct Recovered {
  int shard_cells = 0;
  std::vector<ShardReport> shards;  // the first of the plan, all checked against their checksums

  format::Bytes encode() const;
  static Recovered decode(format::ByteView bytes);
};

// Changes nothing. Throws RunError if the file is for another table, which must not be overwritten.
Recovered recover(PartialFile& file, const format::Description& description, int level);

}  // namespace crossdot
