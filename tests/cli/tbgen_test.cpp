// tbgen, run as a user does.
#include <gmock/gmock.h>

#include "support/process.h"

namespace crossdot::test {
namespace {

using testing::ContainsRegex;
using testing::ElementsAre;

TEST(Tbgen, WritesTheTableAndASummary) {
  const Sandbox box;
  const Result result = box.run("tbgen 4x4");
  ASSERT_EQ(result.exit_code, 0) << result;
  EXPECT_THAT(box.files(), ElementsAre("4x4.cdtb"));
  for (const char* line :
       {"full board +win", "lost positions +7,183", "size +[0-9.]+ kB",
        "bits per position +0\\.[0-9]+", "time +[0-9.]+ m?s", "peak memory +[0-9.]+ MiB"}) {
    EXPECT_THAT(result.out, ContainsRegex(line));
  }
}

}  // namespace
}  // namespace crossdot::test
