// CRC-32C, the format's checksum.
#pragma once

#include "format/bytes.h"

namespace crossdot::format {

// Pass the checksum of the bytes that came before to continue it.
uint32_t crc32c(ByteView bytes, uint32_t before = 0);

// The same without the processor's CRC instruction.
uint32_t crc32c_portable(ByteView bytes, uint32_t before = 0);

}  // namespace crossdot::format
