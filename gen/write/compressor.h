// Turns a block into a zstd frame. One for each thread.
#pragma once

#include <zstd.h>

#include <memory>

#include "format/description.h"

namespace crossdot {

class Compressor {
 public:
  // Level 0 is the setting tuned for the table's kind of value.
  Compressor(const format::Description& description, int level);

  // Valid until the next call.
  format::ByteView compress(format::ByteView block);

 private:
  std::unique_ptr<ZSTD_CCtx, size_t (*)(ZSTD_CCtx*)> context_;
  format::Bytes frame_;
};

}  // namespace crossdot
