#define ZSTD_STATIC_LINKING_ONLY  // for the name of one parameter
#include "write/compressor.h"

#include "format/page.h"
#include "system/error.h"

namespace crossdot {

Compressor::Compressor(const format::Description& description, int level)
    : context_(ZSTD_createCCtx(), ZSTD_freeCCtx),
      frame_(format::max_frame_size(description.max_block_bytes())) {
  if (!context_) throw std::bad_alloc();
  const auto set = [&](ZSTD_cParameter parameter, int value) {
    return ZSTD_isError(ZSTD_CCtx_setParameter(context_.get(), parameter, value)) == 0;
  };
  set(ZSTD_c_checksumFlag, 1);
  set(ZSTD_c_compressionLevel, level != 0 ? level : 1);
  // Lost positions are sparse and repeat little, so Huffman coding alone is both faster and
  // smaller than level 1. These settings all but turn off the search for matches. A zstd that
  // lacks the first one, which is experimental, stays at level 1.
  if (level == 0 && description.value == ValueKind::outcome && !description.is_compact() &&
      set(ZSTD_c_literalCompressionMode, 1)) {
    set(ZSTD_c_targetLength, 4096);
    set(ZSTD_c_minMatch, 7);
    set(ZSTD_c_hashLog, 6);
  }
}

format::ByteView Compressor::compress(format::ByteView block) {
  const size_t size =
      ZSTD_compress2(context_.get(), frame_.data(), frame_.size(), block.data(), block.size());
  if (ZSTD_isError(size) != 0) throw RunError(std::string("zstd: ") + ZSTD_getErrorName(size));
  return {frame_.data(), size};
}

}  // namespace crossdot
