// Writes a block of a dot game as a zstd frame (RFC 8878), smaller and faster than the library
// does. Any zstd decoder reads it, and tests hold it to the library's.
#pragma once

#include "write/frame/literal_coder.h"
#include "write/frame/match_coder.h"

namespace crossdot {

class FrameCoder {
 public:
  // The sizes of plane that its headers hold, for up to 8 planes. A size must be a power of two.
  static constexpr size_t kMinPlane = 256, kMaxPlane = 8 << 10;

  // The alphabet has every byte that can come, ascending, and at least three.
  FrameCoder(size_t plane_bytes, size_t most_planes, format::Bytes alphabet);

  // Each plane gets codes of its own; a block of outcomes is one plane. Valid until the next call.
  format::ByteView compress(format::ByteView planes);

 private:
  size_t plane_bytes_;
  MatchCoder matches_;
  LiteralCoder literals_;
  format::Bytes frame_;
};

}  // namespace crossdot
