// The stored blocks of a dot game as sets of positions, decoded a batch of neighbours at a time and
// kept for any thread, while a check goes through them in ascending order.
#pragma once

#include <mutex>
#include <set>
#include <unordered_map>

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

// The order of the check is known, so a full cache drops the batch that is needed again last.
class BatchCache {
 public:
  BatchCache(const Table& table, const StoredBlocks& stored, uint64_t max_bytes);

  // For the check of the batch `reader`.
  std::shared_ptr<const Batch> get(uint64_t number, uint64_t reader);

 private:
  struct Entry {
    Batch batch;
    std::mutex decoding;
    bool is_decoded = false;
  };

  uint64_t next_reader(uint64_t number, uint64_t from) const;
  std::shared_ptr<Entry> make_room(uint64_t reader);

  const Table& table_;
  const StoredBlocks& stored_;
  int batch_bits_;
  std::set<uint64_t> moves_;  // their parts in a batch's number
  std::mutex mutex_;
  std::unordered_map<uint64_t, std::shared_ptr<Entry>> entries_;
  std::set<std::pair<uint64_t, uint64_t>> by_next_reader_;  // and the numbers of decoded batches
  uint64_t bytes_ = 0, max_bytes_;
};

}  // namespace crossdot::verify
