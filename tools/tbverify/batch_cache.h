// Keeps decoded batches for any thread, while a check goes through them in ascending order.
#pragma once

#include <mutex>
#include <set>
#include <unordered_map>

#include "tbverify/decoded_blocks.h"

namespace crossdot::verify {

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
