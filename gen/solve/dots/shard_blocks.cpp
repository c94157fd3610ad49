#include "solve/dots/shard_blocks.h"

namespace crossdot {

ShardBlocks::ShardBlocks(const TableWriter& writer)
    : writer_(writer),
      page_cells_(writer.description().page_cells),
      sizes_(writer.description()),
      places_(bit(writer.plan().page_number_bits())),
      memory_(static_cast<uint64_t>(
                  max_shard_planes(writer.plan().keys(), writer.plan().shard_cells(), sizes_)) *
              sizes_.plane_bytes()) {}

void ShardBlocks::assign(Mask shard) {
  pages_ = writer_.plan().pages(shard);
  shard_ = shard;
  size_ = 0;
  for (const StoredPage& page : pages_) {
    places_[page.number & (places_.size() - 1)] = {page.blocks, size_,
                                                   page.blocks.count() == bit(page_cells_)};
    size_ += page.blocks.count();
  }
  numbers_.resize(size_);
  if (sizes_.planes(0) == 1) return;
  first_planes_.assign(1, 0);
  for (const StoredPage& page : pages_) {
    for (const Mask key : keys(page))
      first_planes_.push_back(first_planes_.back() + sizes_.planes(std::popcount(key)));
  }
}

std::vector<Mask> ShardBlocks::keys(const StoredPage& page) const {
  std::vector<Mask> keys;
  page.blocks.for_each([&](unsigned low) { keys.push_back(page.number << page_cells_ | low); });
  return keys;
}

}  // namespace crossdot
