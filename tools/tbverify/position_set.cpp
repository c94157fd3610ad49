#include "tbverify/position_set.h"

#include <algorithm>
#include <array>
#include <numeric>

// Compiles a function twice, and picks by the processor.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define CROSSDOT_WIDE [[gnu::target_clones("avx2", "default")]]
#else
#define CROSSDOT_WIDE
#endif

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

// Words are taken in runs of this many where they can be, which a compiler turns into vectors.
constexpr size_t kRun = 4;
using Run [[gnu::vector_size(8 * kRun), gnu::aligned(8), gnu::may_alias]] = uint64_t;

// Calls step(w, length) for the runs of words whose numbers have all the bits of `set`.
template <class Step>
[[gnu::always_inline]] inline void for_words_with(size_t set, size_t size, Step step) {
  if (size < kRun || set % kRun != 0) {
    for (size_t w = set; w < size; w = (w + 1) | set) step(w, std::integral_constant<size_t, 1>());
  } else {
    for (size_t w = set; w < size; w = (w + kRun) | set)
      step(w, std::integral_constant<size_t, kRun>());
  }
}

// For a move that has these bits of a word's place in its run.
template <size_t kInRun>
[[gnu::always_inline]] inline void add_runs(std::span<uint64_t> before, const uint64_t* after,
                                            Mask move) {
  const size_t runs = move / 64 / kRun, shift = move % 64;
  Run holding{};
  for (size_t i = 0; i < kRun; ++i) holding[i] = contains(i, kInRun) ? kHolding[shift] : 0;
  Run* const to = reinterpret_cast<Run*>(before.data());
  for (size_t r = runs, end = before.size() / kRun; r < end; r = (r + 1) | runs) {
    const Run from = reinterpret_cast<const Run*>(after)[r - runs];
    to[r] |= __builtin_shufflevector(from, from, kInRun, 1 ^ kInRun, 2 ^ kInRun, 3 ^ kInRun)
                 << shift &
             holding;
  }
}

// Lets two cells change places: each position with `low` and without `high` is exchanged with the
// one that has it the other way round.
CROSSDOT_WIDE void swap_cells(std::span<uint64_t> set, int low, int high) {
  uint64_t* const word = set.data();
  const size_t low_step = bit(low) / 64, high_step = bit(high) / 64;
  const uint64_t moving = kHolding[bit(low) % 64], shift = bit(low) % 64;
  if (high < kWordCells) {
    const uint64_t within = moving & ~kHolding[bit(high)], by = bit(high) - bit(low);
    for (uint64_t& bits : set) {
      const uint64_t differing = (bits ^ bits >> by) & within;
      bits ^= differing | differing << by;
    }
    return;
  }
  for_words_with(low_step | high_step, set.size(), [=](size_t w, auto run) {
    uint64_t with_low[run], with_high[run];
    for (size_t i = 0; i < run; ++i) with_low[i] = word[w - high_step + i];
    for (size_t i = 0; i < run; ++i) with_high[i] = word[w - low_step + i];
    for (size_t i = 0; i < run; ++i)
      word[w - high_step + i] = with_low[i] ^ ((with_low[i] ^ with_high[i] << shift) & moving);
    for (size_t i = 0; i < run; ++i)
      word[w - low_step + i] =
          with_high[i] ^ ((with_low[i] ^ with_high[i] << shift) & moving) >> shift;
  });
}

}  // namespace

PositionSet no_positions(int block_cells) { return PositionSet((bit(block_cells) + 63) / 64); }

PositionSet all_positions(int block_cells) {
  return PositionSet((bit(block_cells) + 63) / 64,
                     low_bits(1 << std::min(block_cells, kWordCells)));
}

CROSSDOT_WIDE void add_predecessors(std::span<uint64_t> before, Words after, Mask move) {
  const size_t size = before.size(), words = move / 64, shift = move % 64;
  if (size < kRun) {
    for (size_t w = words; w < size; w = (w + 1) | words)
      before[w] |= after[w - words] << shift & kHolding[shift];
    return;
  }
  switch (words % kRun) {
    case 0:
      return add_runs<0>(before, after.data(), move);
    case 1:
      return add_runs<1>(before, after.data(), move);
    case 2:
      return add_runs<2>(before, after.data(), move);
    default:
      return add_runs<3>(before, after.data(), move);
  }
}

CROSSDOT_WIDE void add_all(std::span<uint64_t> to, std::span<const Words> sets) {
  constexpr size_t kSideBySide = 6;
  const size_t runs = to.size() / kRun;
  if (runs == 0) {
    for (const Words set : sets) add_predecessors(to, set, 0);
    return;
  }
  Run* const all = reinterpret_cast<Run*>(to.data());
  for (size_t first = 0; first < sets.size(); first += kSideBySide) {
    const uint64_t* from[kSideBySide];
    for (size_t i = 0; i < kSideBySide; ++i)
      from[i] = sets[std::min(first + i, sets.size() - 1)].data();
    for (size_t r = 0; r < runs; ++r) {
      Run found = all[r];
      for (const uint64_t* set : from) found |= reinterpret_cast<const Run*>(set)[r];
      all[r] = found;
    }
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

CROSSDOT_WIDE std::vector<uint64_t> count_by_dots(Words set, int block_cells) {
  std::vector<uint64_t> counts(std::max(block_cells, kWordCells) + 1);
  for (size_t w = 0; w < set.size(); ++w) {
    const uint64_t word = set[w];
    uint64_t* const from = &counts[std::popcount(w)];
    for (int dots = 0; dots <= kWordCells; ++dots)
      from[dots] += std::popcount(word & kWithDots[dots]);
  }
  counts.resize(block_cells + 1);
  return counts;
}

}  // namespace crossdot::verify
