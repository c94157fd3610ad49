#include "reader/preloaded.h"

namespace crossdot::reader {

Preloaded::Preloaded(const TableFile& file)
    : block_bytes_(file.description().max_block_bytes()), blocks_(file.summary().decoded_bytes) {
  const format::Description& description = file.description();
  BlockReader reader(file.container());
  uint64_t rank = 0, start = 0;
  const auto keep = [&](uint64_t key, format::ByteView frame) {
    const size_t size = description.block_bytes(key);
    reader.decode(frame, {blocks_.data() + start, size});
    if (groups_.size() <= key / 64) groups_.resize(key / 64 + 1, {0, rank});
    groups_[key / 64].stored |= uint64_t{1} << key % 64;
    if (description.is_mnk()) starts_.push_back(start);
    ++rank;
    start += size;
  };
  file.for_each_page([&](uint64_t page, const format::DirectoryEntry& entry) {
    reader.read_page(page, entry, keep);
  });
  groups_.resize(format::low_bits(description.key_bits()) / 64 + 1);
}

}  // namespace crossdot::reader
