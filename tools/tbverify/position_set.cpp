#include "tbverify/position_set.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace crossdot::verify {
namespace {

constexpr int kWordCells = 6;

// kHolding[m] is the positions of a word that hold all the dots of m.
constexpr auto kHolding = [] {
  std::array<uint64_t, 64> words{};
  for (Mask dots = 0; dots < 64; ++dots) {
    for (int i = 0; i < 64; ++i) words[dots] |= contains(i, dots) ? bit(i) : 0;
  }
  return words;
}();

// kWithDots[n] is the positions of a word that have n dots.
constexpr auto kWithDots = [] {
  std::array<uint64_t, kWordCells + 1> words{};
  for (unsigned i = 0; i < 64; ++i) words[std::popcount(i)] |= bit(static_cast<int>(i));
  return words;
}();

// Lets two cells change places: each position with `low` and without `high` is exchanged with the
// one that has it the other way round.
void swap_cells(PositionSet& set, int low, int high) {
  uint64_t* const word = set.data();
  const size_t size = set.size(), low_step = bit(low) / 64, high_step = bit(high) / 64;
  if (high < kWordCells) {
    const uint64_t moving = kHolding[bit(low)] & ~kHolding[bit(high)], shift = bit(high) - bit(low);
    for (size_t w = 0; w < size; ++w) {
      const uint64_t differing = (word[w] ^ word[w] >> shift) & moving;
      word[w] ^= differing | differing << shift;
    }
  } else if (low < kWordCells) {
    const uint64_t moving = kHolding[bit(low)], shift = bit(low);
    for (size_t w = high_step; w < size; w = (w + 1) | high_step) {
      const uint64_t differing = (word[w - high_step] ^ word[w] << shift) & moving;
      word[w - high_step] ^= differing;
      word[w] ^= differing >> shift;
    }
  } else {
    for (size_t w = low_step + high_step; w < size; w = (w + 1) | low_step | high_step) {
      std::swap(word[w - low_step], word[w - high_step]);
    }
  }
}

}  // namespace

PositionSet no_positions(int block_cells) { return PositionSet((bit(block_cells) + 63) / 64); }

PositionSet all_positions(int block_cells) {
  return PositionSet((bit(block_cells) + 63) / 64,
                     low_bits(1 << std::min(block_cells, kWordCells)));
}

void add_predecessors(std::span<uint64_t> before, std::span<const uint64_t> after, Mask move) {
  const size_t size = before.size(), words = move / 64, shift = move % 64;
  const uint64_t holding = kHolding[shift];
  for (size_t w = words; w < size; w = (w + 1) | words) {
    before[w] |= after[w - words] << shift & holding;
  }
}

void take_preimage(PositionSet& set, std::span<const uint8_t> symmetry) {
  Permutation done(symmetry.size());
  std::iota(done.begin(), done.end(), 0);
  for (auto cell = done.begin(); cell != done.end(); ++cell) {
    const auto other = std::find(cell, done.end(), symmetry[cell - done.begin()]);
    if (other == cell) continue;
    swap_cells(set, static_cast<int>(cell - done.begin()), static_cast<int>(other - done.begin()));
    std::iter_swap(cell, other);
  }
}

std::vector<uint64_t> count_by_dots(const PositionSet& set, int block_cells) {
  std::vector<uint64_t> counts(block_cells + 1);
  for (size_t w = 0; w < set.size(); ++w) {
    const int higher = std::popcount(w);
    for (int dots = 0; set[w] != 0 && dots <= std::min(block_cells, kWordCells); ++dots) {
      counts[higher + dots] += std::popcount(set[w] & kWithDots[dots]);
    }
  }
  return counts;
}

}  // namespace crossdot::verify
