// The stored blocks of one shard, in memory.
#pragma once

#include "solve/dots/schedule.h"
#include "system/large_buffer.h"
#include "write/table_writer.h"

namespace crossdot {

class ShardBlocks {
 public:
  // Has room for any shard of the plan, but takes memory only as blocks are used.
  explicit ShardBlocks(const TableWriter& writer);

  // Makes places for the blocks of a shard.
  void assign(Mask shard);

  const std::vector<StoredPage>& pages() const { return pages_; }

  std::vector<Mask> keys(const StoredPage& page) const;  // ascending

  Mask shard() const { return shard_; }
  size_t size() const { return size_; }  // in blocks

  size_t index(Mask key) const {
    const Place& place = places_[key >> page_cells_ & (places_.size() - 1)];
    const auto low = static_cast<unsigned>(key & low_bits(page_cells_));
    return place.first + (place.full ? low : place.blocks.rank(low));
  }
  Word* at(size_t index) const {
    const size_t plane = first_planes_.empty() ? index : first_planes_[index];
    return reinterpret_cast<Word*>(memory_.data() + plane * sizes_.plane_bytes());
  }
  // All numbers of a finished block are below this.
  uint8_t* numbers(size_t index) const { return numbers_.data() + index; }
  Word* block(Mask key) const { return at(index(key)); }

 private:
  struct Place {
    format::PageBitmap blocks;
    size_t first = 0;
    bool full = false;  // as most are
  };

  const TableWriter& writer_;
  int page_cells_;
  BlockMemory sizes_;
  size_t size_ = 0;
  Mask shard_ = 0;
  std::vector<StoredPage> pages_;
  std::vector<Place> places_;
  std::vector<size_t> first_planes_;  // of each block, unless all have one
  mutable std::vector<uint8_t> numbers_;
  LargeBuffer memory_;
};

}  // namespace crossdot
