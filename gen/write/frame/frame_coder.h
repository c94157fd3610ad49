// Writes a block of a dot game as a zstd frame (RFC 8878), smaller and faster than the library
// does. Any zstd decoder reads it, and tests hold it to the library's.
#pragma once

#include "format/bytes.h"

namespace crossdot {

// Finds the matches of a block, and writes them as zstd's sequences (RFC 8878, section 3.1.1.3.2).
//
// A *chunk* of 32 bytes holds the positions that differ only in the lowest cells. Chunks often
// repeat whole, where the other dots do not touch those cells, and little else repeats. So only
// whole chunks are compared: that is faster than zstd's search, and finds better matches.
class MatchCoder {
 public:
  static constexpr size_t kChunk = 32;

  explicit MatchCoder(size_t block_bytes);

  static constexpr size_t room_for(size_t block_bytes) { return block_bytes / kChunk * 9 + 256; }

  // Returns the literals: the chunks that no match covers. Valid until the next call.
  format::ByteView find(format::ByteView block);

  // The matches that were found last. Returns the end of what it wrote.
  uint8_t* write(uint8_t* out) const;

 private:
  // In the order of their descriptions.
  enum Field { kLiterals, kOffset, kLength, kFields };
  struct Extra {
    uint64_t bits;
    unsigned count;
  };

  void add(uint32_t literals, uint32_t offset, uint32_t length);

  std::vector<uint16_t> latest_;  // the last chunk with each hash
  format::Bytes literals_;
  size_t matches_ = 0;
  format::Bytes symbols_[kFields];
  std::vector<Extra> extras_;  // what the three symbols of a match leave open
};

// Writes the literals of a zstd block (RFC 8878, section 3.1.1.3.1).
//
// The rules of a game allow few values of a byte. So a sample is enough to choose a code, and a
// table can hold the code of every pair. That is what makes this faster than the zstd library.
class LiteralCoder {
 public:
  // The alphabet has every byte that can come, ascending, and at least three.
  explicit LiteralCoder(format::Bytes alphabet);

  static size_t room_for(size_t literals);

  // Their number is a multiple of 32. Returns the end of what it wrote.
  uint8_t* write(format::ByteView literals, uint8_t* out);

 private:
  uint8_t* write_coded(format::ByteView literals, uint8_t* out);

  format::Bytes alphabet_, symbols_;
  // For a byte, or a pair of them: its code, shifted up by 8, and the code's length.
  std::vector<uint32_t> codes_;
};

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
