// zstd's finite state entropy code (RFC 8878, section 4.1), with 64 states.
#pragma once

#include <array>

#include "format/bytes.h"
#include "write/frame/bit_writer.h"

namespace crossdot {

class StateCode {
 public:
  // Fitted to a text of symbols below 64, of which at most 32 differ.
  explicit StateCode(format::ByteView text);

  // Returns the end of the description.
  uint8_t* describe(uint8_t* out) const;

  // A text is coded from its end: start() for the last symbol, put() for the others, and finish().
  unsigned start(uint8_t symbol) const { return states_[first_[symbol]]; }

  unsigned put(unsigned state, uint8_t symbol, BitWriter& out) const {
    const unsigned share = shares_[symbol];
    unsigned shift = kStateBits + 1 - std::bit_width(share);
    shift -= state >> shift < share ? 1 : 0;
    out.put(state & ((1U << shift) - 1), shift);
    return states_[first_[symbol] + (state >> shift) - share];
  }

  static void finish(unsigned state, BitWriter& out) { out.put(state - kStates, kStateBits); }

 private:
  static constexpr unsigned kStateBits = 6, kStates = 1 << kStateBits;

  // Each symbol owns a share of the states, which are listed from its first place on.
  std::array<uint8_t, kStates> shares_{}, first_{}, states_{};
};

}  // namespace crossdot
