// Where a rank puts the pages of the shard that it solves.
#pragma once

#include "system/large_buffer.h"
#include "write/table_writer.h"

namespace crossdot {

// Takes a shard's bytes. Rank 0 knows where they go and writes them at once. Any other holds them
// until the ranks before it have told their sizes, in the memory that its ShardCache leaves.
class ShardSink {
 public:
  ShardSink(TableWriter& writer, bool first) : writer_(writer), first_(first) {}

  void append(format::ByteView bytes) {
    if (first_) {
      writer_.output().write(writer_.end() + size_, bytes);
    } else {
      if (!held_) held_.emplace(capacity());
      std::copy(bytes.begin(), bytes.end(), held_->data() + size_);
    }
    size_ += bytes.size();
  }

  void write_held(uint64_t offset) {
    if (held_) writer_.output().write(offset, {held_->data(), size_});
  }

 private:
  uint64_t capacity() const {
    const auto blocks = static_cast<uint64_t>(
        max_shard_blocks(writer_.plan().keys(), writer_.plan().shard_cells()));
    const size_t frame = format::max_frame_size(writer_.description().max_block_bytes());
    return blocks * (format::page_record_size(1) + frame) + format::kMaxRecord;
  }

  TableWriter& writer_;
  bool first_;
  uint64_t size_ = 0;
  std::optional<LargeBuffer> held_;
};

}  // namespace crossdot
