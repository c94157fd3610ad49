// How a frame holds the distances or Grundy values of a dot game: in a *plane* of bits for each bit
// of the numbers. That compresses better than a byte for each, which is what a block is decoded to.
#pragma once

#include "format/description.h"

namespace crossdot::format {

constexpr size_t kMaxPlanes = 7;
inline size_t plane_bytes(const Description& d) { return (bit(d.block_cells) + 7) / 8; }

// From the numbers of a block's positions, a byte each, with as few planes as hold them.
Bytes code_planes(ByteView numbers);

// To the block's bytes. Throws if these are no whole planes, or give a number that no byte holds.
void expand_planes(const Description& description, ByteView planes, std::span<uint8_t> block);

}  // namespace crossdot::format
