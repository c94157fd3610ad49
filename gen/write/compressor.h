// Turns a block into a zstd frame. One for each thread.
#pragma once

#include <zstd.h>

#include <memory>
#include <optional>

#include "format/description.h"
#include "write/frame/frame_coder.h"

namespace crossdot {

class Compressor {
 public:
  // Level 0 is the FrameCoder where it applies, and otherwise level 1 of the library.
  Compressor(const format::Description& description, int level);

  // Valid until the next call.
  format::ByteView compress(format::ByteView block);

 private:
  std::unique_ptr<ZSTD_CCtx, size_t (*)(ZSTD_CCtx*)> context_;
  format::Bytes frame_;
  std::optional<FrameCoder> tuned_;
};

}  // namespace crossdot
