// Sets of cells as bits, and permutations of them.
#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "format/description.h"

namespace crossdot {

using Mask = uint64_t;
using format::low_bits;

// Bit i goes to bit permutation[i].
using Permutation = std::vector<uint8_t>;

constexpr Mask bit(int index) { return Mask{1} << index; }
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

inline Permutation inverse(const Permutation& permutation) {
  Permutation back(permutation.size());
  for (size_t from = 0; from < back.size(); ++from)
    back[permutation[from]] = static_cast<uint8_t>(from);
  return back;
}

// The next larger mask with as many bits. The mask must not be empty.
constexpr Mask next_combination(Mask mask) {
  const Mask carried = mask + (mask & -mask);
  return carried | (mask ^ carried) >> 2 >> std::countr_zero(mask);
}

}  // namespace crossdot
