// The stored blocks of a dot game as sets of positions, decoded a batch of neighbours at a time.
#pragma once

#include "system/large_buffer.h"
#include "tbverify/position_set.h"
#include "tbverify/stored_blocks.h"

namespace crossdot::verify {

// For each number (format/value.h), the positions that have it: no words if none has. Of outcomes,
// only the lost ones.
using Block = std::vector<Words>;

// The keys of a batch differ in this many low bits. Outcomes come by the page, which is one read of
// the disk. A page of other values can take a hundred megabytes, so they come by the block.
inline int batch_bits(const format::Description& d) { return d.has_numbers() ? 0 : d.page_cells; }

class Batch {
 public:
  // Takes the place of what it held. Throws if a bit or a byte stands for nothing.
  void decode(const Table& table, const StoredBlocks& stored, uint64_t number);

  const Block& block(Mask key) const { return blocks_[key & (blocks_.size() - 1)]; }
  uint64_t bytes() const;

 private:
  std::vector<Block> blocks_;
  std::vector<uint64_t, LargeAllocator<uint64_t>> words_;
};

}  // namespace crossdot::verify
