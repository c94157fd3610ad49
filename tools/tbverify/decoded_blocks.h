// The stored blocks of a dot game as sets of positions. The latest are kept, for any thread.
#pragma once

#include <deque>
#include <mutex>
#include <unordered_map>

#include "tbverify/fault.h"
#include "tbverify/position_set.h"

namespace crossdot::verify {

// For each number (format/value.h), the positions that have it: no words if none has. Of outcomes,
// only the lost ones.
using Block = std::vector<PositionSet>;

// Throws if a bit or a byte of it stands for nothing.
Block decode_block(const Table& table, Mask key);

class DecodedBlocks {
 public:
  DecodedBlocks(const Table& table, uint64_t max_bytes)
      : table_(table), shelf_bytes_(max_bytes / kShelves) {}

  std::shared_ptr<const Block> get(Mask key);

 private:
  // With this many, threads seldom wait for each other.
  static constexpr size_t kShelves = 61;

  struct alignas(64) Shelf {
    std::mutex mutex;
    std::unordered_map<Mask, std::shared_ptr<const Block>> blocks;
    std::deque<Mask> oldest_first;
    uint64_t bytes = 0;
  };

  const Table& table_;
  uint64_t shelf_bytes_;
  std::array<Shelf, kShelves> shelves_;
};

}  // namespace crossdot::verify
