// Sets of cells as bits: their permutations and combinations.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace crossdot {

using Mask = uint64_t;

constexpr int kMaxCells = 64;

// Bit i goes to bit permutation[i].
using Permutation = std::vector<uint8_t>;

constexpr Mask bit(int index) { return Mask{1} << index; }
// The mask of the lowest `count` bits, for 0 to 64 of them.
constexpr Mask low_bits(int count) { return count >= 64 ? ~Mask{0} : bit(count) - 1; }
constexpr bool contains(Mask whole, Mask part) { return (whole & part) == part; }

template <class Visit>
void for_each_bit(Mask mask, Visit visit) {
  for (; mask != 0; mask &= mask - 1) visit(std::countr_zero(mask));
}

inline Mask permute(const Permutation& permutation, Mask mask) {
  Mask image = 0;
  for_each_bit(mask, [&](int index) { image |= bit(permutation[index]); });
  return image;
}

// Takes bit i to the i-th lowest bit of the mask.
inline Permutation bits_of(Mask mask) {
  Permutation bits;
  for_each_bit(mask, [&](int index) { bits.push_back(static_cast<uint8_t>(index)); });
  return bits;
}

inline Permutation inverse(const Permutation& permutation) {
  Permutation back(permutation.size());
  for (std::size_t from = 0; from < back.size(); ++from)
    back[permutation[from]] = static_cast<uint8_t>(from);
  return back;
}

template <class Count, int kMost>
inline constexpr auto kPascal = [] {
  std::array<std::array<Count, kMost + 1>, kMost + 1> rows{};
  for (int n = 0; n <= kMost; ++n) {
    rows[n][0] = 1;
    for (int k = 1; k <= n; ++k) rows[n][k] = rows[n - 1][k - 1] + rows[n - 1][k];
  }
  return rows;
}();

constexpr uint64_t binomial(int n, int k) { return kPascal<uint64_t, 64>[n][k]; }

// For the marks of k in a row. A program that only probes links this table alone, at 3 kB to 34.
constexpr uint32_t small_binomial(int n, int k) { return kPascal<uint32_t, 25>[n][k]; }

// Among the masks with `count` bits, the one that has `rank` smaller ones.
constexpr Mask nth_combination(uint64_t rank, int count) {
  Mask mask = 0;
  for (int index = 63; count > 0; --index) {
    if (binomial(index, count) > rank) continue;
    rank -= binomial(index, count--);
    mask |= bit(index);
  }
  return mask;
}

// The next larger mask with as many bits. The mask must not be empty.
constexpr Mask next_combination(Mask mask) {
  const Mask carried = mask + (mask & -mask);
  return carried | (mask ^ carried) >> 2 >> std::countr_zero(mask);
}

// Visits the masks of `width` bits with `count` set, ascending.
template <class Visit>
void for_each_combination(int width, int count, Visit visit) {
  const Mask first = low_bits(count);
  const Mask last = count == 0 ? 0 : first << (width - count);
  for (Mask mask = first;; mask = next_combination(mask)) {
    visit(mask);
    if (mask == last) return;
  }
}

}  // namespace crossdot
