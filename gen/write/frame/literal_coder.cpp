#include "write/frame/literal_coder.h"

#include <algorithm>
#include <utility>

#include "write/frame/bit_writer.h"

namespace crossdot {
namespace {

using format::ByteView;
using Counts = std::array<uint32_t, 256>;

constexpr size_t kRawHeader = 3, kCodedHeader = 5;
// With fewer literals, a code would not pay for its description.
constexpr size_t kMinCoded = 64;
// With more possible bytes, codes for those that never come would cost more than counting all.
constexpr size_t kMaxSampledAlphabet = 35;
// A sample has from one to two times this many words.
constexpr size_t kSampleWords = 64;

// Takes one word of each `step`, a power of two. A hash picks it, since what a byte holds depends
// on the bits of its place.
Counts count_bytes(ByteView bytes, size_t step) {
  uint16_t parts[4][256]{};  // so that equal bytes do not wait for each other
  for (size_t word = 0; word + step <= bytes.size() / 8; word += step) {
    const uint8_t* at = &bytes[8 * (word + (word * 0x9E3779B1 >> 20 & (step - 1)))];
    for (size_t i = 0; i < 8; ++i) ++parts[i % 4][at[i]];
  }
  Counts counts;
  for (size_t i = 0; i < counts.size(); ++i) {
    counts[i] = parts[0][i] + parts[1][i] + parts[2][i] + parts[3][i];
  }
  return counts;
}

// A stream is read backward, so its last byte comes first. A unit is a byte or a pair.
template <class Unit>
uint8_t* write_stream(ByteView bytes, const uint32_t* codes, uint8_t* out) {
  constexpr size_t kUnits = 8 / sizeof(Unit);
  BitWriter stream(out);
  for (const uint8_t* at = bytes.data() + bytes.size(); at != bytes.data();) {
    at -= 8;
    uint32_t code[kUnits];
    uint64_t bits = 0;
    uint8_t length = 0;
    for (size_t i = 0; i < kUnits; ++i) {
      Unit unit;
      std::memcpy(&unit, at + i * sizeof unit, sizeof unit);
      code[i] = codes[unit];
      bits = bits << code[i] % 64 | code[i] >> 8;
      length += code[i];
    }
    if (length <= 56) [[likely]] {
      stream.put(bits, length);
    } else {
      for (size_t i = kUnits; i-- > 0;) stream.put(code[i] >> 8, code[i] % 64);
    }
  }
  return stream.close();
}

}  // namespace

LiteralCoder::LiteralCoder(format::Bytes alphabet)
    : alphabet_(std::move(alphabet)), codes_(256 * (alphabet_.back() + 1)) {}

uint8_t* LiteralCoder::write(ByteView literals, uint8_t* out) {
  uint8_t* end = literals.size() >= kMinCoded ? write_coded(literals, out) : nullptr;
  if (end != nullptr && end < out + kRawHeader + literals.size()) return end;
  format::store<uint32_t>(out, 0b1100 | literals.size() << 4);
  return std::copy(literals.begin(), literals.end(), out + kRawHeader);
}

// Null if the code cannot be described.
uint8_t* LiteralCoder::write_coded(ByteView literals, uint8_t* out) {
  const size_t step = alphabet_.size() <= kMaxSampledAlphabet
                          ? std::bit_floor(literals.size() / 8 / kSampleWords)
                          : 1;
  const Counts counts = count_bytes(literals, std::max<size_t>(step, 1));
  symbols_.clear();
  for (const uint8_t byte : alphabet_) {
    if (step > 1 || counts[byte] != 0 || symbols_.size() < 3) symbols_.push_back(byte);
  }
  const HuffmanCode code(symbols_, counts);
  uint8_t* const sizes = code.describe(out + kCodedHeader);
  if (sizes == nullptr) return nullptr;

  const bool in_pairs = symbols_.size() * symbols_.size() < literals.size() / 4;
  for (const uint8_t first : symbols_) {
    const uint32_t bits = code.bits[first] << 8, length = code.lengths[first];
    codes_[first] = bits | length;
    if (!in_pairs) continue;
    for (const uint8_t second : symbols_) {
      codes_[second << 8 | first] =
          (bits << code.lengths[second] | code.bits[second] << 8) + length + code.lengths[second];
    }
  }

  uint8_t* end = sizes + 6;  // those of the first three of four streams
  for (size_t i = 0, quarter = literals.size() / 4; i < 4; ++i) {
    const auto write = in_pairs ? write_stream<uint16_t> : write_stream<uint8_t>;
    const uint8_t* start =
        std::exchange(end, write(literals.subspan(i * quarter, quarter), codes_.data(), end));
    if (i < 3) format::store<uint16_t>(sizes + 2 * i, end - start);
  }
  const uint64_t header =
      0b1110 | literals.size() << 4 | static_cast<uint64_t>(end - out - kCodedHeader) << 22;
  std::memcpy(out, &header, kCodedHeader);
  return end;
}

}  // namespace crossdot
