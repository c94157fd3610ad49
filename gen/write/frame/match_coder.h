// Finds the matches of a block, and writes them as zstd's sequences (RFC 8878, section 3.1.1.3.2).
//
// A *chunk* of 32 bytes holds the positions that differ only in the lowest cells. Chunks often
// repeat whole, where the other dots do not touch those cells, and little else repeats. So only
// whole chunks are compared: that is faster than zstd's search, and finds better matches.
#pragma once

#include "format/bytes.h"

namespace crossdot {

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

}  // namespace crossdot
