// tbverify, run as a user does.
#include <gmock/gmock.h>

#include "support/forged_table.h"
#include "support/process.h"

namespace crossdot::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

std::string shipped(const std::string& name) { return CROSSDOT_SOURCE_DIR "/data/" + name; }

TEST(Tbverify, PassesTheShippedTables) {
  const Sandbox box;
  const std::pair<const char*, const char*> tables[] = {
      {"4x4.cdtb", "all 65,536 positions checked\ncounts  right: 58,353 won, 7,183 lost, 0 drawn"},
      {"5x5.cdtb", "all 33,554,432 positions"},
      {"3x3-tic-tac-toe.cdtb", "5,478 positions checked\ncounts  right: 2,836 won, 1,574 lost"}};
  for (const auto& [name, text] : tables) {
    const Result result = box.run("tbverify '" + shipped(name) + "'");
    EXPECT_EQ(result.exit_code, 0) << result;
    EXPECT_THAT(result.out, AllOf(HasSubstr("bytes   intact"), HasSubstr(text)));
  }
}

TEST(Tbverify, ASamplePrintsTheSeedThatRepeatsIt) {
  const Sandbox box;
  const std::string command = "tbverify '" + shipped("5x5.cdtb") + "' --sample 5000";
  const Result first = box.run(command);
  ASSERT_EQ(first.exit_code, 0) << first;
  ASSERT_THAT(first.out, HasSubstr("5,000 checked, with --seed "));
  EXPECT_EQ(box.run(command + first.out.substr(first.out.find(" --seed"))).out, first.out);
}

TEST(Tbverify, TellsAWrongValueFromDamagedBytes) {
  const Sandbox box;
  std::string bytes = read_file(shipped("4x4.cdtb"));
  TableParts parts(format::Bytes(bytes.begin(), bytes.end()));
  parts.flip(0xFFFF);
  const format::Bytes wrong = parts.assemble();
  write_file(box.path("wrong.cdtb"), {wrong.begin(), wrong.end()});
  bytes[bytes.size() / 2] ^= 1;
  write_file(box.path("damaged.cdtb"), bytes);

  const Result intact = box.run("tbverify wrong.cdtb --bytes-only");
  EXPECT_EQ(intact.exit_code, 0) << intact;
  EXPECT_THAT(intact.out, AllOf(HasSubstr("intact"), Not(HasSubstr("values"))));
  for (const std::string options : {"", " --sample 100"}) {
    const Result result = box.run("tbverify wrong.cdtb" + options);
    EXPECT_EQ(result.exit_code, 1) << result;
    EXPECT_THAT(result.err, HasSubstr("wrong.cdtb: wrong value: position 0xffff is stored as"));
    EXPECT_THAT(result.out, Not(HasSubstr("values")));
  }
  for (const std::string options : {"", " --bytes-only"}) {
    const Result result = box.run("tbverify damaged.cdtb" + options);
    EXPECT_EQ(result.exit_code, 1) << result;
    EXPECT_THAT(result.err, HasSubstr("damaged.cdtb: the table is damaged"));
    EXPECT_EQ(result.out, "");
  }
}

TEST(Tbverify, ExplainsBadFilesAndBadUsage) {
  const Sandbox box;
  write_file(box.path("notes.txt"), "This is some text, and it is no table at all.\n");
  const std::tuple<const char*, int, const char*> cases[] = {
      {"missing.cdtb", 1, "missing.cdtb: no such file"},
      {"notes.txt", 1, "not a Crossdot table"},
      {"", 2, "Usage"},
      {"--bytes-only", 2, "name the table"},
      {"a b", 2, "one table at a time"},
      {"a --sample 0", 2, "--sample takes a whole number"},
      {"a --sample -3", 2, "--sample"},
      {"a --sample 5 --bytes-only", 2, "not both"},
      {"a --seed 5", 2, "--seed needs --sample"}};
  for (const auto& [arguments, exit_code, message] : cases) {
    const Result result = box.run(std::string("tbverify ") + arguments);
    EXPECT_EQ(result.exit_code, exit_code) << result;
    EXPECT_THAT(result.err, HasSubstr(message));
  }
}

}  // namespace
}  // namespace crossdot::test
