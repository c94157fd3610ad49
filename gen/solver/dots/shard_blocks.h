// The stored blocks of one shard, in memory.
#pragma once

#include "reader/large_buffer.h"
#include "solver/dots/schedule.h"
#include "solver/output/table_writer.h"

namespace crossdot {

class ShardBlocks {
 public:
  // Has room for any shard of the plan, but takes memory only as blocks are used. All is zero.
  explicit ShardBlocks(const TableWriter& writer);

  // Makes places for the blocks of a shard.
  void assign(Mask shard);

  // Also fills them from the file, which must have the shard.
  void load(Mask shard, int threads);

  const std::vector<StoredPage>& pages() const { return pages_; }

  Word* block(Mask key) const {
    const Place& place = places_[key >> page_cells_ & (places_.size() - 1)];
    const size_t index = place.first + place.blocks.rank(key & low_bits(page_cells_));
    return reinterpret_cast<Word*>(memory_.data()) + index * words_;
  }

  // A block as the file has it: without the spare positions of a very small one.
  std::span<uint8_t> bytes(Word* block) const;

  // Calls visit(key) for each block of a page, ascending.
  template <class Visit>
  void for_each_key(const StoredPage& page, Visit visit) const {
    page.blocks.for_each([&](unsigned low) { visit(page.number << page_cells_ | low); });
  }

 private:
  struct Place {
    format::PageBitmap blocks;
    size_t first = 0;
  };

  const TableWriter& writer_;
  int page_cells_;
  size_t words_;
  std::vector<StoredPage> pages_;
  std::vector<Place> places_;
  reader::LargeBuffer memory_;
};

// The most blocks that a shard has.
double max_shard_blocks(const KeySpace& keys, int shard_cells);

}  // namespace crossdot
