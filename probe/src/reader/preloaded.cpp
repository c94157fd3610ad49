#include "reader/preloaded.h"

namespace crossdot::reader {
namespace {

// The summary's figure, once the directory has borne it out.
uint64_t checked_decoded_bytes(const TableFile& file) {
  file.for_each_page([](uint64_t, const format::DirectoryEntry&) {});
  return file.summary().decoded_bytes;
}

}  // namespace

Preloaded::Preloaded(const TableFile& file)
    : block_bytes_(file.description().max_block_bytes()), blocks_(checked_decoded_bytes(file)) {
  file.container().source.prefetch(0, file.summary().file_bytes);
  const format::Description& description = file.description();
  BlockReader reader(file.container());
  uint64_t rank = 0, start = 0;
  const auto keep = [&](uint64_t key, format::ByteView frame) {
    const size_t size = description.block_bytes(key);
    reader.decode(frame, {blocks_.data() + start, size});
    if (groups_.size() <= key / 64) groups_.resize(key / 64 + 1, {0, rank});
    groups_[key / 64].stored |= uint64_t{1} << key % 64;
    if (description.game.rules.family == Family::mnk || description.is_compact())
      starts_.push_back(start);
    ++rank;
    start += size;
  };
  file.for_each_page([&](uint64_t page, const format::DirectoryEntry& entry) {
    reader.read_page(page, entry, keep);
  });
  groups_.resize(low_bits(description.key_bits()) / 64 + 1);
}

}  // namespace crossdot::reader
