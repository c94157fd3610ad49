#include "format/crc32c.h"

#include <array>
#include <cstring>

namespace crossdot::format {
namespace {

// kTables[n][b] is what byte b adds to the checksum when n more bytes follow it.
constexpr auto kTables = [] {
  std::array<std::array<uint32_t, 256>, 8> tables{};
  for (uint32_t byte = 0; byte < 256; ++byte) {
    uint32_t crc = byte;
    for (auto& table : tables) {
      for (int bit = 0; bit < 8; ++bit) crc = crc >> 1 ^ (crc & 1 ? 0x82F63B78 : 0);
      table[byte] = crc;
    }
  }
  return tables;
}();

#if defined(__x86_64__) && defined(__GNUC__)
#define CROSSDOT_HAS_CRC_INSTRUCTION
__attribute__((target("sse4.2"))) uint32_t crc32c_sse4(ByteView bytes, uint32_t before) {
  uint64_t crc = ~before;
  for (; bytes.size() >= 8; bytes = bytes.subspan(8)) {
    uint64_t word = 0;
    std::memcpy(&word, bytes.data(), 8);
    crc = __builtin_ia32_crc32di(crc, word);
  }
  return crc32c_portable(bytes, ~static_cast<uint32_t>(crc));
}
#endif

}  // namespace

uint32_t crc32c_portable(ByteView bytes, uint32_t before) {
  uint32_t crc = ~before;
  for (; bytes.size() >= 8; bytes = bytes.subspan(8)) {
    const uint64_t word = load<uint64_t>(bytes.data()) ^ crc;
    crc = 0;
    for (int i = 0; i < 8; ++i) crc ^= kTables[7 - i][word >> 8 * i & 255];
  }
  for (const uint8_t byte : bytes) crc = crc >> 8 ^ kTables[0][(crc ^ byte) & 255];
  return ~crc;
}

uint32_t crc32c(ByteView bytes, uint32_t before) {
#ifdef CROSSDOT_HAS_CRC_INSTRUCTION
  if (__builtin_cpu_supports("sse4.2")) return crc32c_sse4(bytes, before);
#endif
  return crc32c_portable(bytes, before);
}

}  // namespace crossdot::format
