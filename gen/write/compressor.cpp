#include "write/compressor.h"

#include <algorithm>

#include "format/page.h"
#include "format/planes.h"
#include "system/error.h"

namespace crossdot {
namespace {

// The bytes of outcomes in which no lost position has a move to another.
format::Bytes possible_bytes(const format::Description& description) {
  Mask ruled_out[8]{};  // by a loss of each of the byte's positions
  for (const Mask cells : description.game.masks) {
    const Mask move = permute(description.slots, cells);
    for (Mask position = move; position < 8; position = (position + 1) | move) {
      ruled_out[position] |= bit(static_cast<int>(position ^ move));
    }
  }
  format::Bytes possible;
  for (unsigned byte = 0; byte < 256; ++byte) {
    Mask clash = 0;
    for_each_bit(byte, [&](int lost) { clash |= byte & ruled_out[lost]; });
    if (clash == 0) possible.push_back(byte);
  }
  return possible;
}

size_t checked(size_t result) {
  if (ZSTD_isError(result) != 0)
    throw run_failure(std::string("zstd: ") + ZSTD_getErrorName(result));
  return result;
}

}  // namespace

Compressor::Compressor(const format::Description& description, int level)
    : context_(ZSTD_createCCtx(), ZSTD_freeCCtx),
      frame_(format::max_frame_size(description.max_block_bytes())),
      plane_bytes_(description.has_numbers() ? format::plane_bytes(description) : 0) {
  if (!context_) throw std::bad_alloc();
  ZSTD_CCtx_setParameter(context_.get(), ZSTD_c_checksumFlag, 1);
  ZSTD_CCtx_setParameter(context_.get(), ZSTD_c_compressionLevel, std::max(level, 1));
  const size_t size = description.max_block_bytes();
  if (level == 0 && description.game.rules.value == ValueKind::outcome &&
      !description.is_compact() && size >= FrameCoder::kMinBlock && size <= FrameCoder::kMaxBlock) {
    tuned_.emplace(size, possible_bytes(description));
  }
}

format::ByteView Compressor::compress(format::ByteView block) {
  if (tuned_) {
    if (const format::ByteView frame = tuned_->compress(block); !frame.empty()) return frame;
  }
  if (plane_bytes_ >= FrameCoder::kMinBlock) return compress_planes(block);
  return {frame_.data(), checked(ZSTD_compress2(context_.get(), frame_.data(), frame_.size(),
                                                block.data(), block.size()))};
}

// A flush after each plane gives it codes of its own.
format::ByteView Compressor::compress_planes(format::ByteView planes) {
  checked(ZSTD_CCtx_setPledgedSrcSize(context_.get(), planes.size()));
  ZSTD_outBuffer out{frame_.data(), frame_.size(), 0};
  for (ZSTD_inBuffer in{planes.data(), 0, 0}; in.size < planes.size();) {
    in.size += plane_bytes_;
    checked(ZSTD_compressStream2(context_.get(), &out, &in,
                                 in.size < planes.size() ? ZSTD_e_flush : ZSTD_e_end));
  }
  return {frame_.data(), out.pos};
}

}  // namespace crossdot
