// Appends bits to bytes, lowest first, as zstd's streams have them.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

namespace crossdot {

// It may write up to 8 bytes past its end.
class BitWriter {
 public:
  explicit BitWriter(uint8_t* out) : out_(out) {}

  // At most 56 bits, with none set above them.
  void put(uint64_t bits, unsigned count) {
    held_ |= bits << filled_;
    filled_ += count;
    static_assert(std::endian::native == std::endian::little);
    std::memcpy(out_, &held_, sizeof held_);
    out_ += filled_ / 8;
    held_ >>= filled_ & ~7U;
    filled_ %= 8;
  }

  uint8_t* end() const { return out_ + (filled_ != 0 ? 1 : 0); }

  // Ends a stream that is read backward, from a bit that marks its start.
  uint8_t* close() {
    put(1, 1);
    return end();
  }

 private:
  uint8_t* out_;
  uint64_t held_ = 0;
  unsigned filled_ = 0;
};

}  // namespace crossdot
