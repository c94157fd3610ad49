#include "write/frame/huffman_code.h"

#include <algorithm>
#include <utility>

#include "write/frame/state_code.h"

namespace crossdot {
namespace {

// Sets the lengths of an optimal code, and returns the longest. Each leaf is count << 8 | symbol,
// ascending, and counts as `least` at least.
int find_lengths(std::span<const uint32_t> leaves, uint32_t least,
                 std::array<uint8_t, 256>& lengths) {
  const size_t size = leaves.size(), root = 2 * size - 2;
  uint32_t sum[512];
  uint16_t parent[512];
  for (size_t i = 0; i < size; ++i) sum[i] = std::max(leaves[i] >> 8, least);
  // The leaves and the joined nodes each come in ascending order.
  for (size_t leaf = 0, joined = size, next = size; next <= root; ++next) {
    sum[next] = 0;
    for (int child = 0; child < 2; ++child) {
      const bool is_leaf = leaf < size && (joined == next || sum[leaf] <= sum[joined]);
      const size_t node = is_leaf ? leaf++ : joined++;
      // NOLINTNEXTLINE(clang-analyzer-core.uninitialized.Assign): there are two leaves or more
      sum[next] += sum[node];
      parent[node] = next;
    }
  }
  uint8_t depth[512];
  depth[root] = 0;
  for (size_t node = root; node-- > 0;) depth[node] = depth[parent[node]] + 1;
  for (size_t i = 0; i < size; ++i) lengths[leaves[i] & 255] = depth[i];
  return lengths[leaves[0] & 255];
}

}  // namespace

HuffmanCode::HuffmanCode(format::ByteView symbols, const std::array<uint32_t, 256>& counts)
    : last_symbol(symbols.back()) {
  uint32_t room[256]{}, total = 0;
  const std::span leaves(room, symbols.size());
  for (size_t i = 0; i < symbols.size(); ++i) {
    leaves[i] = counts[symbols[i]] << 8 | symbols[i];
    total += counts[symbols[i]];
  }
  std::sort(leaves.begin(), leaves.end());
  // Rare symbols are made less rare until no code is too long.
  for (uint32_t least = std::max(total >> kMaxLength, 1U);
       (longest = find_lengths(leaves, least, lengths)) > kMaxLength;)
    least *= 2;

  // The longest codes are the smallest numbers.
  uint32_t next[kMaxLength + 1]{};
  for (const uint8_t symbol : symbols) ++next[lengths[symbol]];
  for (uint32_t length = longest, first = 0; length > 0; --length) {
    first = (first + std::exchange(next[length], first)) / 2;
  }
  for (const uint8_t symbol : symbols) bits[symbol] = next[lengths[symbol]]++;
}

// The description is a weight for each byte before the last symbol, in a state code.
uint8_t* HuffmanCode::describe(uint8_t* out) const {
  std::array<uint8_t, 256> weights;
  for (size_t i = 0; i < weights.size(); ++i)
    weights[i] = lengths[i] == 0 ? 0 : longest + 1 - lengths[i];
  const StateCode code(format::ByteView(weights).first(last_symbol));
  BitWriter stream(code.describe(out + 1));
  // Two states take turns, of which the first weight has the first.
  int i = last_symbol;
  unsigned state = code.start(weights[--i]), other = code.start(weights[--i]);
  while (i > 0) state = std::exchange(other, code.put(state, weights[--i], stream));
  StateCode::finish(state, stream);
  StateCode::finish(other, stream);
  uint8_t* end = stream.close();
  out[0] = end - out - 1;
  return end - out <= 128 ? end : nullptr;
}

}  // namespace crossdot
