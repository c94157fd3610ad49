#include "format/compact.h"

#include <algorithm>

namespace crossdot::format {
namespace {

// kAtLeast[n][k] numbers of n bits have k or more of them set.
constexpr auto kAtLeast = [] {
  std::array<std::array<uint32_t, kMaxCompactBlockCells + 2>, kMaxCompactBlockCells + 1> counts{};
  for (int n = 0; n <= kMaxCompactBlockCells; ++n) {
    for (int k = n; k >= 0; --k) counts[n][k] = counts[n][k + 1] + binomial(n, k);
  }
  return counts;
}();

}  // namespace

uint32_t kept_below(uint32_t end, int dots) {
  uint32_t count = 0;
  for (; end != 0; --dots) {
    const int top = static_cast<int>(std::bit_width(end)) - 1;
    count += kAtLeast[top][std::clamp(dots, 0, top + 1)];
    end ^= bit(top);
  }
  return count;
}

void expand_gaps(ByteView gaps, std::span<uint8_t> bits) {
  std::fill(bits.begin(), bits.end(), 0);
  size_t next = 0;
  for (const uint8_t gap : gaps) {
    next += gap;
    if (gap == kLongGap) continue;
    require(next / 8 < bits.size());
    bits[next / 8] |= 1 << next % 8;
    ++next;
  }
}

}  // namespace crossdot::format
