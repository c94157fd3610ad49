// tbprobe on numbers and pictures, and how it finds tables, run as a user does.
#include <gmock/gmock.h>

#include "support/tbprobe.h"

namespace crossdot::test {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

TEST(Tbprobe, AnswersTheExampleInEverySpelling) {
  EXPECT_EQ(output_of({}, "tbprobe 0x17de 6110 0b1011111011110 0111/1011/1110/1000"),
            "win\nwin\nwin\nwin\n");
}

TEST(Tbprobe, TheEmptyBoardAndOneDotFollowTheEndRule) {
  EXPECT_EQ(output_of({}, "tbprobe 0 1"), "win\nloss\n");
  EXPECT_EQ(output_of({}, "tbprobe --normal 0; tbprobe --normal 1"), "loss\nwin\n");
}

TEST(Tbprobe, ANumberIsOnTheNamedBoardOrElseOn4x4) {
  EXPECT_EQ(output_of({}, "tbprobe 0x15; tbprobe --board 5x5 0x15"), "win\nloss\n");
  EXPECT_EQ(output_of({}, "tbgen 5x2 --quiet -o t && tbprobe --table t 0x15"), "loss\n");
}

TEST(Tbprobe, ListsAllMovesBestFirst) {
  const std::vector<std::string> lines = lines_of(output_of({}, "tbprobe --moves 0x17de"));
  ASSERT_EQ(lines.size(), 1 + 35);
  EXPECT_EQ(lines[0], "win");
  EXPECT_EQ(lines[1], "  b1-a2  win");
  EXPECT_EQ(lines[2], "  c1-c3  win");
  EXPECT_THAT(std::vector(lines.begin() + 3, lines.end()), testing::Each(EndsWith(" loss")));
}

TEST(Tbprobe, WritesTheDocumentedJson) {
  const std::string out = output_of({}, "tbprobe --moves --json 0x17de");
  EXPECT_THAT(out, StartsWith(R"({"board":"4x4","position":"0x17de","outcome":"win","moves":[)"
                              R"({"move":"b1-a2","mask":"0x12","outcome":"win"},)"));
  EXPECT_EQ(parse_json(out).get_child("moves").size(), 35);
  EXPECT_EQ(output_of({}, "tbprobe --json 1 0/01"),
            "{\"board\":\"4x4\",\"position\":\"0x1\",\"outcome\":\"loss\"}\n"
            "{\"board\":\"tri2\",\"position\":\"0x4\",\"outcome\":\"loss\"}\n");
}

TEST(Tbprobe, FollowsTheRulesGiven) {
  EXPECT_EQ(output_of({}, "tbprobe 10010/11111/10000; tbprobe --max-run 4 10010/11111/10000"),
            "win\nloss\n");
  EXPECT_EQ(output_of({}, "tbprobe --game tactix 0xffff; tbprobe --game nimbi 0xfff"),
            "loss\nloss\n");
  EXPECT_THAT(output_of({}, "tbprobe --game nim --normal --moves 1011/"),
              StartsWith("win\n  a1+c1+d1  win\n"));
}

TEST(Tbprobe, NumbersAShapeWithoutItsHoles) {
  const Sandbox box;
  write_file(box.path("ring.txt"), "111\n101\n111\n");
  EXPECT_EQ(output_of(box, "tbprobe --board ring.txt --json 000/001/000"),
            "{\"board\":\"ring\",\"position\":\"0x10\",\"outcome\":\"loss\"}\n");
  expect_failure(box, "tbprobe --board ring.txt 000/010/000", 2, "b2");
  expect_failure(box, "tbprobe --game nimbi 1/11/111/1111/11111", 2, "a1");
}

TEST(Tbprobe, TicTacToeHasDistancesAndWinsFastestFirst) {
  EXPECT_EQ(output_of({}, "tbprobe --game tic-tac-toe .../.../... xxx/oo./... XOX/XOO/OXX"),
            "draw in 9\nloss in 0\ndraw in 0\n");
  EXPECT_EQ(output_of({}, "tbprobe --game tic-tac-toe --moves XX./OO./..."),
            "win in 1\n  c1  win in 1\n  c2  draw in 5\n"
            "  a3  loss in 2\n  b3  loss in 2\n  c3  loss in 2\n");
  EXPECT_THAT(output_of({}, "tbprobe --game mnk --k 3 --moves --json XX./OO./..."),
              StartsWith(R"({"board":"3x3","position":"0x1800000003","outcome":"win","distance":1,)"
                         R"("moves":[{"move":"c1","mask":"0x4","outcome":"win","distance":1},)"));
  EXPECT_EQ(output_of({}, "tbprobe --game tic-tac-toe 0x1800000003"), "win in 1\n");
}

TEST(Tbprobe, KInARowNeedsItsOwnTableIfItCannotBeSolved) {
  const Sandbox box;
  const std::string probe = "tbprobe --memory 64K --game mnk --k 3 ..../..../....";
  expect_failure(box, probe, 1, "tbgen 4x3 --game mnk --k 3\n");
  EXPECT_THAT(output_of(box, "tbgen 4x3 --game mnk --k 3 --quiet && " + probe), StartsWith("win"));
}

TEST(Tbprobe, LooksInThePathThenTheCurrentFolderThenItsData) {
  const Sandbox box;
  const auto found = [&] {
    return parse_json(output_of(box, "CROSSDOT_PATH=none::mine tbprobe --info --json"))
        .get<std::string>("table");
  };
  EXPECT_THAT(found(), EndsWith("/share/crossdot/4x4.cdtb"));
  output_of(box, "tbgen 4x4 --quiet");
  EXPECT_EQ(found(), "./4x4.cdtb");
  output_of(box, "mkdir mine && cp 4x4.cdtb mine");
  EXPECT_EQ(found(), "mine/4x4.cdtb");
}

TEST(Tbprobe, AMissingOrBrokenTableExitsWithOne) {
  const Sandbox box;
  output_of(box, "tbgen 3x3 --quiet && head -c 200 3x3.cdtb >cut && echo text >foreign");
  expect_failure(box, "tbprobe --table 6x6-cram.cdtb 1", 1, "tbgen BOARD -o 6x6-cram.cdtb\n");
  expect_failure(box, "tbprobe --table cut 1", 1, "cut: ");
  expect_failure(box, "tbprobe --table foreign 1", 1, "foreign: not a Crossdot table");
  expect_failure(box, "tbprobe --board 7x6 --effort 1 --memory 1M 0xfffffffff", 1, "tbgen 7x6\n");
  expect_failure(box, "tbprobe --board 6x6 --normal --info --memory 64M", 1,
                 "tbgen 6x6 --normal\n");
  expect_failure(box, "cp cut 7x6.cdtb; tbprobe --board 7x6 --effort 1 --memory 1M 0xfffffffff", 1,
                 "7x6.cdtb: ");
  expect_failure(box, "tbprobe 1 >/dev/full", 1, "cannot write");
}

TEST(Tbprobe, BadInputExitsWithTwoAndNamesTheCause) {
  const std::pair<const char*, const char*> cases[] = {
      {"0x10000", "--board 5x5"},
      {"--board 3x3 0x200", "outside board 3x3"},
      {"-1", "negative"},
      {"0x", "no digits"},
      {"12abc", "'abc'"},
      {"''", "empty"},
      {"0x10000000000000000", "64 bits"},
      {"1 12abc", "'12abc'"},
      {"0111101111101000", "0b0111101111101000"},
      {"1111101111101000", "1111/1011/1110/1000"},
      {"111/1/11", "picture"},
      {"--board 0x4 1", "no cells"},
      {"--board 4x 1", "not a board"},
      {"--board 9x9 1", "too large"},
      {"--board 4x4 11111/", "do not fit in 4x4"},
      {"--board 4x4 1/11", "triangle"},
      {"--game triangular-nim 1", "needs a board"},
      {"--game chess 1", "unknown game"},
      {"--table t --board 4x4 1", "--table does not go with --board"},
      {"--table t --normal 1", "its own board and rules"},
      {"--moves", "give a position"},
      {"--info 1", "--info does not go with a position"},
      {"--batch --file -", "--batch does not go with --file"},
      {"--batch --moves", "--moves does not go with --batch"},
      {"--dots 3 1", "--dots does not go with"},
      {"--k 3 1", "--k is for"},
      {"--game tic-tac-toe --normal .../.../...", "for dot games"},
      {"--game tic-tac-toe XX./.../...", "counts"},
      {"--game tic-tac-toe XXX/OOO/...", "both"},
      {"--game tic-tac-toe 0x100000001", "both on a1"},
      {"--game tic-tac-toe ..../..../....", "3x3"},
      {"--game mnk --k 3 XXX./OO.O/XXX./O.O.", "no single last move"}};
  const Sandbox box;
  for (const auto& [arguments, cause] : cases) {
    expect_failure(box, std::string("tbprobe ") + arguments, 2, cause);
  }
  EXPECT_THAT(box.files(), IsEmpty());
}

TEST(Tbprobe, EveryExampleInItsUsageWorks) {
  const Sandbox box;
  const Result usage = box.run("tbprobe");
  EXPECT_EQ(usage.exit_code, 2);
  int examples = 0;
  for (const std::string& line : lines_of(usage.err)) {
    if (!line.starts_with("  tbprobe ")) continue;
    EXPECT_THAT(output_of(box, line), testing::ContainsRegex("^(win|draw)"));
    ++examples;
  }
  EXPECT_GT(examples, 0);
  EXPECT_THAT(output_of(box, "tbprobe --help"), AllOf(HasSubstr("--puzzles"), HasSubstr("tactix")));
  EXPECT_THAT(output_of(box, "tbprobe --version"), StartsWith("tbprobe (Crossdot) "));
}

TEST(TbprobeMarks, AGameThatOBeganIsOfferedWithItsMarksSwapped) {
  const Sandbox box;
  const std::string probe = "tbprobe --game tic-tac-toe ";
  expect_failure(box, probe + "o.x/.o./...", 2, "swap the marks: X.O/.X./...");
  expect_failure(box, probe + "XXX/OO./O..", 2, "swap the marks: OOO/XX./X..");
}

}  // namespace
}  // namespace crossdot::test
