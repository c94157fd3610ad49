// The checksum: the processor's instruction, the portable twin and the definition agree.
#include "format/crc32c.h"

#include <gtest/gtest.h>

#include <numeric>
#include <random>

namespace crossdot::format {
namespace {

uint32_t bit_by_bit(ByteView bytes) {
  uint32_t crc = ~0U;
  for (const uint8_t byte : bytes) {
    crc ^= byte;
    for (int bit = 0; bit < 8; ++bit) crc = crc / 2 ^ (crc % 2 * 0x82F63B78);
  }
  return ~crc;
}

TEST(Crc32c, GivesTheStandardCheckValue) {
  Bytes digits(9);
  std::iota(digits.begin(), digits.end(), '1');
  EXPECT_EQ(crc32c(digits), 0xE3069283);
  EXPECT_EQ(crc32c_portable(digits), 0xE3069283);
}

TEST(Crc32c, AllWaysAgreeAtEveryLengthAlignmentAndSplit) {
  std::mt19937 random(4);
  Bytes noise(300);
  for (uint8_t& byte : noise) byte = random();
  for (size_t start = 0; start < 8; ++start) {
    for (size_t length = 0; start + length <= noise.size(); ++length) {
      const ByteView bytes = ByteView(noise).subspan(start, length);
      const size_t split = random() % (length + 1);
      for (const auto checksum : {crc32c, crc32c_portable}) {
        ASSERT_EQ(checksum(bytes, 0), bit_by_bit(bytes));
        ASSERT_EQ(checksum(bytes.subspan(split), checksum(bytes.first(split), 0)),
                  bit_by_bit(bytes));
      }
    }
  }
}

}  // namespace
}  // namespace crossdot::format
