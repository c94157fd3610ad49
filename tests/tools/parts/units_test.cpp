// Sizes, counts and times as text.
#include "cli/units.h"

#include <gtest/gtest.h>

#include "support/failures.h"
#include "system/error.h"

namespace crossdot {
namespace {

TEST(Units, ReadSizes) {
  EXPECT_EQ(parse_size("4096"), 4096);
  EXPECT_EQ(parse_size("256M"), 256 << 20);
  EXPECT_EQ(parse_size("256mb"), 256 << 20);
  EXPECT_EQ(parse_size("1.5GiB"), 3 << 29);
  for (const char* bad : {"", "M", "0", "-1G", "1.2.3", "12X", "1GG", "1e9", "99999999999T"}) {
    EXPECT_THAT([&] { parse_size(bad); }, Refuses()) << bad;
  }
}

TEST(Units, WriteFigures) {
  EXPECT_EQ(format_count(3531333068), "3,531,333,068");
  EXPECT_EQ(format_bytes(321.4e6), "321 MB");
  EXPECT_EQ(format_bytes(999.9e3), "1.00 MB");
  EXPECT_EQ(format_memory(3 << 29), "1.50 GiB");
  EXPECT_EQ(format_seconds(0.0123), "12 ms");
  EXPECT_EQ(format_seconds(545), "9 min 5 s");
  EXPECT_EQ(format_seconds(12000), "3 h 20 min");
}

}  // namespace
}  // namespace crossdot
