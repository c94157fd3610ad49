// Writes a block of a dot game as a zstd frame (RFC 8878), smaller and faster than the library
// does. Any zstd decoder reads it, and tests hold it to the library's.
#pragma once

#include "write/frame/literal_coder.h"
#include "write/frame/match_coder.h"

namespace crossdot {

class FrameCoder {
 public:
  // The sizes of block that its headers hold. A size must be a power of two.
  static constexpr size_t kMinBlock = 256, kMaxBlock = 64 << 10;

  // The alphabet has every byte that can come, ascending, and at least three.
  FrameCoder(size_t block_bytes, format::Bytes alphabet);

  // Valid until the next call. Empty if the frame would be no smaller than the block.
  format::ByteView compress(format::ByteView block);

 private:
  MatchCoder matches_;
  LiteralCoder literals_;
  format::Bytes frame_;
};

}  // namespace crossdot
