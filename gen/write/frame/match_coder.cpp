#include "write/frame/frame_coder.h"

#include <algorithm>
#include <utility>

#include "write/frame/state_code.h"

namespace crossdot {
namespace {

// A number as a symbol, and the extra bits that tell it from the others with that symbol.
struct Coded {
  uint32_t symbol, extra, width;
};

Coded by_magnitude(uint32_t number, uint32_t first_symbol) {
  const uint32_t width = std::bit_width(number / 2);
  return {first_symbol + width, number - (1 << width), width};
}

// The format's tables, for whole chunks.
Coded literal_count(uint32_t bytes) {
  constexpr Coded kShort[] = {{0, 0, 0}, {22, 0, 3}};
  return bytes < 64 ? kShort[bytes / 32] : by_magnitude(bytes, 19);
}
Coded match_length(uint32_t bytes) {
  constexpr Coded kShort[] = {{29, 0, 0}, {39, 5, 3}, {41, 13, 4}, {42, 29, 5}};
  return bytes <= 128 ? kShort[bytes / 32 - 1] : by_magnitude(bytes - 3, 36);
}

uint32_t hash_of(const uint8_t* chunk) {
  uint64_t words[MatchCoder::kChunk / 8];
  std::memcpy(words, chunk, sizeof words);
  // Any odd numbers with well-mixed bits would do.
  const uint64_t sum = words[0] * 0x9E3779B97F4A7C15 + words[1] * 0xC2B2AE3D27D4EB4F +
                       words[2] * 0xD6E8FEB86659FD93 + words[3] * 0xA0761D6478BD642F;
  return sum >> 32;
}

}  // namespace

MatchCoder::MatchCoder(size_t block_bytes)
    : latest_(4 * block_bytes / kChunk), literals_(block_bytes), extras_(block_bytes / kChunk) {
  for (format::Bytes& symbols : symbols_) symbols.resize(extras_.size());
}

format::ByteView MatchCoder::find(format::ByteView block) {
  std::fill(latest_.begin(), latest_.end(), 0);
  matches_ = 0;
  const uint8_t* const bytes = block.data();
  const auto same = [&](size_t a, size_t b) {
    return std::memcmp(bytes + a, bytes + b, kChunk) == 0;
  };
  uint16_t* const latest = latest_.data();
  const size_t hashes = latest_.size();
  uint8_t* literal = std::copy_n(bytes, kChunk, literals_.data());
  for (size_t at = kChunk, covered = 0, last_offset = 0; at < block.size();) {
    const size_t from = std::exchange(latest[hash_of(bytes + at) * hashes >> 32], at);
    if (!same(at, from)) {
      std::memcpy(literal, bytes + at, kChunk);
      literal += kChunk;
      at += kChunk;
      continue;
    }
    size_t length = kChunk;
    while (at + length < block.size() && same(at + length, from + length)) length += kChunk;
    // An offset is written plus 3. After some literals, 1 stands for the last one.
    const bool repeats = std::exchange(last_offset, at - from) == at - from && at != covered;
    add(at - covered, repeats ? 1 : at - from + 3, length);
    covered = at += length;
  }
  return {literals_.data(), literal};
}

void MatchCoder::add(uint32_t literals, uint32_t offset, uint32_t length) {
  const Coded fields[kFields] = {literal_count(literals), by_magnitude(offset, 0),
                                 match_length(length)};
  Extra extra{0, 0};
  for (const Field field : {kLiterals, kLength, kOffset}) {
    symbols_[field][matches_] = fields[field].symbol;
    extra = {extra.bits | uint64_t{fields[field].extra} << extra.count,
             extra.count + fields[field].width};
  }
  extras_[matches_++] = extra;
}

uint8_t* MatchCoder::write(uint8_t* out) const {
  if (matches_ >= 128) *out++ = 128 + matches_ / 256;
  *out++ = matches_ % 256;
  if (matches_ == 0) return out;
  *out++ = 0b10101000;  // each field's code is described

  const uint8_t* const symbols[kFields] = {symbols_[0].data(), symbols_[1].data(),
                                           symbols_[2].data()};
  const StateCode codes[kFields] = {StateCode({symbols[0], matches_}),
                                    StateCode({symbols[1], matches_}),
                                    StateCode({symbols[2], matches_})};
  unsigned states[kFields];
  size_t match = matches_ - 1;
  for (const Field field : {kLiterals, kOffset, kLength}) {
    out = codes[field].write_description(out);
    states[field] = codes[field].start(symbols[field][match]);
  }
  BitWriter stream(out);
  for (;;) {
    stream.put(extras_[match].bits, extras_[match].count);
    if (match-- == 0) break;
    for (const Field field : {kOffset, kLength, kLiterals}) {
      states[field] = codes[field].put(states[field], symbols[field][match], stream);
    }
  }
  for (const Field field : {kLength, kOffset, kLiterals}) StateCode::finish(states[field], stream);
  return stream.close();
}

}  // namespace crossdot
