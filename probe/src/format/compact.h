// The blocks of a compact table: which positions they keep, and how those are coded.
#pragma once

#include "format/bytes.h"
#include "game/mask.h"

namespace crossdot::format {

// A byte of this value passes over as many bits, and sets none.
constexpr size_t kLongGap = 255;

constexpr int kMinSolveUpTo = 12, kMaxSolveUpTo = 28;
constexpr int kMaxCompactBlockCells = 24;

// How many numbers below `end` have at least `dots` bits set. So it is the place of `end` among the
// positions that a block keeps, or for 2^K their number. `end` is at most 2^24.
uint32_t kept_below(uint32_t end, int dots);

// What a frame holds for these bits: the gaps between the set ones if that is shorter, or the bits.
Bytes code_gaps(Bytes bits);

// Back again. Throws if the gaps run past the end of `bits`.
void expand_gaps(ByteView gaps, std::span<uint8_t> bits);

}  // namespace crossdot::format
