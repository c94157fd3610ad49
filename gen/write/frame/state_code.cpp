#include "write/frame/state_code.h"

#include "game/mask.h"

namespace crossdot {

StateCode::StateCode(format::ByteView text) {
  uint16_t parts[4][kStates]{};  // so that equal symbols do not wait for each other
  Mask used = 0;
  for (size_t i = 0; i < text.size(); ++i) {
    const uint8_t symbol = text[i];
    ++parts[i % 4][symbol];
    used |= bit(symbol);
  }
  std::array<uint16_t, kStates> counts;
  for (size_t i = 0; i < kStates; ++i)
    counts[i] = parts[0][i] + parts[1][i] + parts[2][i] + parts[3][i];
  if (std::has_single_bit(used)) used |= used == 1 ? 2 : 1;  // the format wants two

  const unsigned scale = ((kStates - std::popcount(used)) << 16) / text.size();
  unsigned left = kStates, commonest = text[0];
  for_each_bit(used, [&](int symbol) {
    left -= shares_[symbol] = 1 + (counts[symbol] * scale >> 16);
    if (counts[symbol] > counts[commonest]) commonest = symbol;
  });
  shares_[commonest] += left;

  // The symbols take the states in an order that the format gives. These are the first n of it.
  static constexpr auto kTaken = [] {
    constexpr unsigned kSpread = kStates / 2 + kStates / 8 + 3;
    std::array<Mask, kStates + 1> taken{};
    for (unsigned n = 0; n < kStates; ++n) taken[n + 1] = taken[n] | bit(n * kSpread % kStates);
    return taken;
  }();
  unsigned placed = 0;
  for_each_bit(used, [&](int symbol) {
    first_[symbol] = placed;
    for_each_bit(kTaken[placed + shares_[symbol]] ^ kTaken[placed],
                 [&](int state) { states_[placed++] = kStates + state; });
  });
}

uint8_t* StateCode::write_description(uint8_t* out) const {
  BitWriter bits(out);
  bits.put(kStateBits - 5, 4);
  for (unsigned symbol = 0, most = kStates + 1; most > 1;) {
    // The values from 0 to `most` take `width` bits, and the smallest ones a bit less.
    const unsigned share = shares_[symbol++], value = share + 1, width = std::bit_width(most);
    const unsigned shorter = (1U << width) - 1 - most;
    bits.put(value + (value >> (width - 1) != 0 ? shorter : 0), width - (value < shorter ? 1 : 0));
    most -= share;
    // After a symbol with no share comes the number of further ones, in steps of up to 3.
    for (unsigned run = share == 0 ? 3 : 0; run == 3; bits.put(run, 2)) {
      for (run = 0; run < 3 && shares_[symbol] == 0; ++run) ++symbol;
    }
  }
  return bits.end();
}

}  // namespace crossdot
