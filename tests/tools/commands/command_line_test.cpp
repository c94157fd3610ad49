// What all tools do with their command lines: missing values, and text that is not fit to print.
#include <gmock/gmock.h>

#include "support/process.h"

namespace crossdot::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

TEST(CommandLine, AnOptionIsNotTakenForAMissingValue) {
  for (const std::string command :
       {"tbgen 4x4 -o --dry-run", "tbgen 4x4 --output --threads=1", "tbgen 4x4 -o --dryrun",
        "tbgen 4x4 --game -ot", "tbprobe --table --json 1", "tbplay --board --normal",
        "tbverify t --sample --bytes-only", "tbgen 4x4 -o"}) {
    const Sandbox box;
    const Result result = box.run(command);
    EXPECT_EQ(result.exit_code, 2) << command;
    EXPECT_THAT(result.err, testing::ContainsRegex("needs a value|is missing")) << command;
    EXPECT_THAT(box.files(), IsEmpty()) << command;
  }
}

TEST(CommandLine, AValueMayStartWithADash) {
  const Sandbox box;
  const Result result = box.run("tbgen 2x2 --output=--quiet && tbgen 2x2 -o -1 && tbgen 2x2 -o -x");
  EXPECT_EQ(result.exit_code, 0) << result;
  EXPECT_THAT(box.files(), ElementsAre("--quiet", "-1", "-x"));
}

// An escape, a return, a line break, an 8-bit escape in UTF-8 and a stray byte, amid text to keep.
const std::string kSetName = R"(N=$'é\e[2J\r\nfake\xc2\x9b\x9bend'; )";

TEST(CommandLine, NoControlCharacterIsPrinted) {
  const Sandbox box;
  ASSERT_EQ(
      box.run(kSetName + R"(printf '111\n101\n' >"$N.txt"; tbgen 2x2 -o "$N.cdtb")").exit_code, 0);
  for (const std::string command :
       {R"(tbgen "$N")", R"(tbgen "$N.txt" --dry-run)", R"(tbgen "$N.txt" -o t)",
        R"(tbgen 2x2 -o "$N.out")", R"(tbgen 2x2 -o "$N/t")", R"(tbgen 2x2 --game "$N")",
        R"(tbgen 2x2 --memory="$N")", R"(tbgen 2x2 "--$N")", R"(tbprobe --table "$N" 1)",
        R"(tbprobe --table "$N.cdtb" --info)", R"(tbprobe --table "$N.cdtb" --info --json)",
        R"(tbprobe --file "$N")", R"(tbprobe --board "$N.txt" --normal --info)", R"(tbverify "$N")",
        R"(tbverify "$N.txt")", R"(tbplay --board "$N.txt")", R"(tbplay --table "$N")"}) {
    const Result result = box.run(kSetName + command);
    const std::string printed = result.out + result.err;
    EXPECT_THAT(printed, HasSubstr("é")) << command;
    EXPECT_THAT(printed, Not(HasSubstr("\nfake"))) << command;
    EXPECT_EQ(printed.find_first_of("\033\r\x9b"), std::string::npos) << command;
  }
}

TEST(CommandLine, ASuggestedCommandNamesTheSameFile) {
  const Result result = Sandbox().run(kSetName + R"sh(printf '111\n101\n' >"$N.txt"
      eval "$(tbprobe --board "$N.txt" --info 2>&1 | grep '^  tbgen')" &&
      tbprobe --board "$N.txt" --info)sh");
  EXPECT_EQ(result.exit_code, 0) << result;
  EXPECT_THAT(result.out, testing::ContainsRegex("positions +32\n"));
}

}  // namespace
}  // namespace crossdot::test
