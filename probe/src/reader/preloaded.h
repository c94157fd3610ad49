// A whole table decoded into memory, with a bitmap and ranks to find a block.
#pragma once

#include <bit>

#include "reader/table_file.h"
#include "system/large_buffer.h"

namespace crossdot::reader {

class Preloaded {
 public:
  explicit Preloaded(const TableFile& file);

  const uint8_t* block(uint64_t key) const {
    const Group& group = groups_[key / 64];
    require((group.stored >> key % 64 & 1) != 0);
    const uint64_t rank = group.before + std::popcount(group.stored & low_bits(key % 64));
    return blocks_.data() + (starts_.empty() ? rank * block_bytes_ : starts_[rank]);
  }

 private:
  // 64 keys: which are stored, and how many stored ones come before them.
  struct Group {
    uint64_t stored = 0, before = 0;
  };

  std::vector<Group> groups_;
  size_t block_bytes_;
  std::vector<uint64_t> starts_;  // only where blocks differ in size
  LargeBuffer blocks_;
};

}  // namespace crossdot::reader
