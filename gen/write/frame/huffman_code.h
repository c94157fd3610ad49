// A Huffman code for bytes, and its description as zstd has it (RFC 8878, section 4.2.1).
#pragma once

#include <array>

#include "format/bytes.h"

namespace crossdot {

struct HuffmanCode {
  static constexpr int kMaxLength = 11;
  static constexpr size_t kMaxDescription = 512;  // with room to spare for one that fails

  // Each of the `symbols`, which are ascending and at least three, gets a code even with no count.
  HuffmanCode(format::ByteView symbols, const std::array<uint32_t, 256>& counts);

  // Returns its end, or null if zstd has no room for it.
  uint8_t* describe(uint8_t* out) const;

  std::array<uint32_t, 256> bits{};
  std::array<uint8_t, 256> lengths{};  // 0 for a byte with no code
  int longest = 0, last_symbol;
};

}  // namespace crossdot
