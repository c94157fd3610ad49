#include "write/compressor.h"

#include <algorithm>

#include "format/page.h"
#include "format/planes.h"
#include "system/error.h"

namespace crossdot {
namespace {

// Any in a plane. Of outcomes, those in which no lost position has a move to another.
format::Bytes possible_bytes(const format::Description& description) {
  Mask ruled_out[8]{};  // by a loss of each of the byte's positions
  for (const Mask cells : description.masks) {
    const Mask move = permute(description.slots, cells);
    for (Mask position = move; position < 8; position = (position + 1) | move) {
      ruled_out[position] |= bit(static_cast<int>(position ^ move));
    }
  }
  format::Bytes possible;
  for (unsigned byte = 0; byte < 256; ++byte) {
    Mask clash = 0;
    for_each_bit(byte, [&](int lost) { clash |= byte & ruled_out[lost]; });
    if (clash == 0 || description.has_numbers()) possible.push_back(byte);
  }
  return possible;
}

}  // namespace

Compressor::Compressor(const format::Description& description, int level)
    : context_(ZSTD_createCCtx(), ZSTD_freeCCtx),
      frame_(format::max_frame_size(description.max_block_bytes())) {
  if (!context_) throw std::bad_alloc();
  ZSTD_CCtx_setParameter(context_.get(), ZSTD_c_checksumFlag, 1);
  ZSTD_CCtx_setParameter(context_.get(), ZSTD_c_compressionLevel, std::max(level, 1));
  const size_t size = format::plane_bytes(description);
  if (level == 0 && description.family == Family::dots && !description.is_compact() &&
      size >= FrameCoder::kMinPlane && size <= FrameCoder::kMaxPlane) {
    tuned_.emplace(size, description.has_numbers() ? format::kMaxPlanes : 1, possible_bytes(description));
  }
}

format::ByteView Compressor::compress(format::ByteView block) {
  if (tuned_) return tuned_->compress(block);
  const size_t size =
      ZSTD_compress2(context_.get(), frame_.data(), frame_.size(), block.data(), block.size());
  if (ZSTD_isError(size) != 0) throw RunError(std::string("zstd: ") + ZSTD_getErrorName(size));
  return {frame_.data(), size};
}

}  // namespace crossdot
