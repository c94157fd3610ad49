#include "solver/dots/shard_blocks.h"

#include <cmath>
#include <numeric>

#include "solver/parallel.h"

namespace crossdot {

static_assert(std::endian::native == std::endian::little,
              "a block's words are its bytes in a file");

double max_shard_blocks(const KeySpace& keys, int shard_cells) {
  const std::vector<double> stored = keys.stored_by_popcount();
  const double all = std::ceil(std::accumulate(stored.begin(), stored.end(), 0.0));
  return std::min(all, std::ldexp(1, static_cast<int>(stored.size()) - 1 - shard_cells));
}

ShardBlocks::ShardBlocks(const TableWriter& writer)
    : writer_(writer),
      page_cells_(writer.description().page_cells),
      words_(block_words(writer.description().block_cells)),
      places_(bit(writer.plan().page_number_bits())),
      memory_(static_cast<uint64_t>(
                  max_shard_blocks(writer.plan().keys(), writer.plan().shard_cells())) *
              words_ * sizeof(Word)) {}

void ShardBlocks::assign(Mask shard) {
  pages_ = writer_.plan().pages(shard);
  size_t next = 0;
  for (const StoredPage& page : pages_) {
    places_[page.number & (places_.size() - 1)] = {page.blocks, next};
    next += page.blocks.count();
  }
}

void ShardBlocks::load(Mask shard, int threads) {
  assign(shard);
  std::vector<std::optional<reader::BlockReader>> readers(threads);
  parallel_for(threads, pages_.size(), [&](size_t index, int thread) {
    if (!readers[thread]) readers[thread].emplace(writer_.container());
    reader::BlockReader& reader = *readers[thread];
    const StoredPage& page = pages_[index];
    reader.read_page(
        page.number, {writer_.page_offset(page.number), page.blocks},
        [&](Mask key, format::ByteView frame) { reader.decode(frame, bytes(block(key))); });
  });
}

std::span<uint8_t> ShardBlocks::bytes(Word* block) const {
  return {reinterpret_cast<uint8_t*>(block), writer_.description().max_block_bytes()};
}

}  // namespace crossdot
