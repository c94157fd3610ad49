// Writes the literals of a zstd block (RFC 8878, section 3.1.1.3.1).
//
// The rules of a game allow few values of a byte. So a sample is enough to choose a code, and a
// table can hold the code of every pair. That is what makes this faster than the zstd library.
#pragma once

#include "write/frame/huffman_code.h"

namespace crossdot {

class LiteralCoder {
 public:
  // The alphabet has every byte that can come, ascending, and at least three.
  explicit LiteralCoder(format::Bytes alphabet);

  static constexpr size_t room_for(size_t literals) {
    return literals * HuffmanCode::kMaxLength / 8 + HuffmanCode::kMaxDescription + 32;
  }

  // Their number is a multiple of 32. Returns the end of what it wrote.
  uint8_t* write(format::ByteView literals, uint8_t* out);

 private:
  uint8_t* write_coded(format::ByteView literals, uint8_t* out);

  format::Bytes alphabet_, symbols_;
  // For a byte, or a pair of them: its code, shifted up by 8, and the code's length.
  std::vector<uint32_t> codes_;
};

}  // namespace crossdot
