// Distances, Grundy values, own games, sums, sweeps and exports, as a researcher uses them.
#include <gmock/gmock.h>

#include "support/tbprobe.h"

namespace crossdot::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

class Research : public testing::Test {
 protected:
  std::string out(const std::string& command, const std::string& input = "") {
    return output_of(box, command, input);
  }
  void refused(const std::string& command, const std::string& cause, int code = 2) {
    expect_failure(box, command, code, cause);
  }

  // What a table of this file records as its pieces or moves.
  std::string recorded(const std::string& option, const std::string& text) {
    write_file(box.path("own.txt"), text);
    const std::string info =
        out("tbgen 4x3 --" + option +
            " own.txt -o t.cdtb --force --quiet && tbprobe --table t.cdtb --info --json");
    const size_t start = info.find('[');
    return info.substr(start, info.find(']') + 1 - start);
  }

  Sandbox box;
};

TEST_F(Research, ValuesArePrintedInEveryModeWithATableOrNone) {
  for (const char* tables : {"true", "tbgen 4x4 --value distance && tbgen 4x4 --value grundy"}) {
    out(tables);
    EXPECT_THAT(out("tbprobe --value distance --moves 0x17de"),
                StartsWith("win in 6\n  b1-a2  win in 6\n  c1-c3  win in 6\n"));
    EXPECT_EQ(out("tbprobe --value grundy --batch", "0xffff\n1\n0\n"), "win *2\nloss *0\nwin *1\n");
    EXPECT_EQ(out("tbprobe --value distance --file -", "1111/1000"),
              "win in 2\nbest move: a1-d1\n");
    EXPECT_EQ(parse_json(out("tbprobe --value grundy --json 0xffff")).get<int>("grundy"), 2);
    EXPECT_THAT(out("tbplay --value distance 0x17de", "hint\n"), HasSubstr("b1-a2 wins in 6"));
    EXPECT_EQ(out("tbprobe 0x17de"), "win\n");
  }
  EXPECT_THAT(box.files(), ElementsAre("4x4-distance.cdtb", "4x4-grundy.cdtb"));
  const auto info = parse_json(out("tbprobe --value distance --info --json"));
  EXPECT_EQ(info.get<int>("distance"), 12);
  EXPECT_EQ(info.get_child("positions_by_value").size(), 13);
  EXPECT_THAT(out("tbprobe --value grundy --info"),
              testing::ContainsRegex("grundy +positions\n +0 +7,183\n"));
}

TEST_F(Research, AFinishIsTakenButTheListKeepsItsOrder) {
  EXPECT_EQ(out("tbprobe --file -", "1111/1000"), "win\nbest move: a1-d1\n");
  EXPECT_THAT(out("tbprobe --moves 1111/1000"), StartsWith("win\n  b1 "));
}

TEST_F(Research, AValueThatCannotBeHadIsRefused) {
  out("tbgen 3x3 && tbgen 3x3 --value grundy");
  refused("tbgen --game tic-tac-toe --value grundy", "--value grundy is for dot games");
  refused("tbgen 4x4 --value distance --compact", "tbgen 4x4 --compact");
  refused("tbgen --from 3x3-grundy.cdtb --compact", "tbgen 3x3 --compact");
  refused("tbgen 4x4 --value nimber", "outcome, distance or grundy");
  refused("tbprobe --table 3x3.cdtb --value grundy 7", "tbgen 3x3 --value grundy");
  refused("tbprobe --table 3x3-grundy.cdtb --puzzles 1 --distance 2", "tbgen 3x3 --value distance");
  refused("tbprobe --table 5x5-grundy.cdtb 1", "tbgen BOARD -o 5x5-grundy.cdtb", 1);
  EXPECT_THAT(box.files(), ElementsAre("3x3-grundy.cdtb", "3x3.cdtb"));
}

TEST_F(Research, AKilledRunOfValuesResumesToTheSameBytes) {
  for (const std::string kind : {"distance", "grundy"}) {
    const std::string job = "tbgen 13x2 --memory 20M --value " + kind + " -o ";
    out(job + "whole.cdtb");
    std::string script = job + "t.cdtb & ";
    script += "until (($(stat -c %s t.cdtb.partial) > $(stat -c %s whole.cdtb) / 4)) || ";
    script += "[ -e t.cdtb ]; do :; done 2>/dev/null; kill -9 $!; wait; rm t.cdtb 2>/dev/null; ";
    const Result killed = box.run(script.append(job).append("t.cdtb"));
    EXPECT_THAT(killed.err, HasSubstr(" shards"));
    EXPECT_THAT(out("cmp t.cdtb whole.cdtb && tbverify t.cdtb && rm *.cdtb"),
                HasSubstr("counts  right"));
  }
}

TEST_F(Research, PiecesAreReadAsPeopleDrawThem) {
  for (const char* text :
       {".o.\nooo\n", " o\nooo", "  #\n ###\n", "My pieces\n\n\nT\n.X.\nXXX\n\n", "X\n.X.\nXXX\n",
        "0 1 0\n1 1 1\n", "\xef\xbb\xbf;1;\r\n1;1;1\r\n;;\r\n", "\t1\t\n1\t1\t1\n"}) {
    EXPECT_EQ(recorded("pieces", text), R"(["b1+a2+b2+c2"])") << text;
  }
  EXPECT_EQ(recorded("pieces", "oo\no\n\nO\noo\noo\n\n##\n ##\n"),
            R"(["a1+b1+a2","a1+b1+a2+b2","a1+b1+b2+c2"])");
}

TEST_F(Research, ListsAreReadAsPeopleTypeThemAndRepeatsCountOnce) {
  for (const char* text :
       {"a1+b1+b2\nc1+c3", "Some moves\r\n\r\nB2 + A1 + B1\r\nc3+c1 # far\r\nc1+c3\r\n",
        "from,to,\n\"a1\",b1,b2\nc1,c3,\n,,\n", "a1 b1 b2\nc1\tc3\n"}) {
    EXPECT_EQ(recorded("move-list", text), R"(["a1+b1+b2","c1+c3"])") << text;
  }
}

TEST_F(Research, BadFilesOfMovesNameTheLine) {
  const auto bad = [&](const std::string& option, const std::string& text,
                       const std::string& cause) {
    write_file(box.path("own.txt"), text);
    refused("tbgen 3x3 --" + option + " own.txt", cause);
  };
  bad("move-list", "a1\nb1+d1\n", "own.txt, line 2: d1 is not a cell of board 3x3");
  bad("move-list", "a1\n\n+\n", "own.txt, line 3: this move is empty");
  bad("move-list", "a1+b1+A1\n", "own.txt, line 1: a1 is named twice");
  bad("move-list", "a1+b1, b1+c1\n", "line 1: 'a1+b1, b1+c1' is not a move");
  bad("move-list", "\n", "it has no move");
  bad("pieces", "oo\n\noooo\n", "own.txt, line 3: this piece fits nowhere on board 3x3");
  bad("pieces", "oo\n\n..\n", "own.txt, line 3: this piece has no cells");
  bad("pieces", "o  o\no  o\n", "line 1: these could be pieces side by side");
  std::string many;
  for (int row = 1; row <= 65536; ++row) many += "a" + std::to_string(row) + "\n";
  bad("move-list", many, "line 65536: a game has at most 65535 moves");
  out("echo oo > own.txt");
  refused("tbgen 3x3 --pieces own.txt --game cram", "--pieces gives all the moves");
  refused("tbgen 3x3 --pieces own.txt -o own.txt", "own.txt");
  EXPECT_THAT(box.files(), ElementsAre("own.txt"));
}

TEST_F(Research, AnOwnGameWorksFromItsTableAlone) {
  out("echo oo/o. > l.txt && tbgen 3x3 --pieces l.txt --normal && echo a1+c3 > l.txt && tbgen 3x3 "
      "--move-list l.txt && rm l.txt");
  EXPECT_EQ(out("tbprobe --table 3x3-l-normal.cdtb --moves 01/11"), "win\n  b1+a2+b2  win\n");
  EXPECT_THAT(out("tbplay --table 3x3-l-normal.cdtb", "a1-c1\na1+b1+b2\n"),
              testing::AllOf(HasSubstr("a1-c1 has the shape of no piece"),
                             HasSubstr("The computer plays")));
  EXPECT_EQ(lines_of(out("tbprobe --table 3x3-l-normal.cdtb --puzzles 2 --seed 1")).size(), 2);
  EXPECT_THAT(out("tbverify 3x3-l-normal.cdtb"), HasSubstr("its moves and symmetries fit"));
  EXPECT_THAT(out("tbverify 3x3-l.cdtb"), HasSubstr("taken as given"));
  EXPECT_EQ(out("tbprobe --table 3x3-l.cdtb --moves 100/000/001"), "loss\n  a1+c3  loss\n");
}

TEST_F(Research, SumsAnswerLargeDrawings) {
  EXPECT_THAT(out("tbprobe --game nim --normal --heaps 9,10,11,8"), StartsWith("loss\n"));
  EXPECT_EQ(out("tbprobe --game nim --normal --value grundy --heaps 12,10,11"),
            "win *13\nbest move: a1-k1\npart at a1 (12 dots): *12\npart at a2 (10 dots): *10\npart "
            "at a3 (11 dots): *11\n");
  std::string rows;
  for (int row = 0; row < 101; ++row) rows += "111\n111\n000\n";
  const auto answer = parse_json(out("tbprobe --game cram --normal --file - --json", rows));
  EXPECT_EQ(answer.get<std::string>("outcome"), "win");
  EXPECT_EQ(answer.get_child("parts").size(), 101);
  EXPECT_THAT(out("tbprobe --game nim --heaps 9,10,11,8"), StartsWith("loss\n"));
  EXPECT_THAT(out("tbprobe --game kayles --normal --heaps 27,5"),
              HasSubstr("(27 dots): *8"));  // OEIS A002186
}

TEST_F(Research, TheSuggestedTableIsSmallAndAnswers) {
  write_file(box.path("b.txt"),
             "1111111111111\n1000000000001\n1000000000001\n1111111000001\n1000000000000\n");
  const std::string said = box.run("tbprobe --value distance --memory 1M --file b.txt").err;
  EXPECT_THAT(said,
              testing::ContainsRegex(
                  "just these 26 dots \\(.* [kM]B\\), run:\n  tbgen b.txt --value distance\n"));
  EXPECT_THAT(said, testing::Not(HasSubstr("13x")));
  EXPECT_THAT(
      out("tbgen b.txt --value distance -q && tbprobe --value distance --memory 1M --file b.txt"),
      HasSubstr("best move"));
  refused("tbprobe --effort 1 --board 9x7 0x7fffffffffffffff", "No table is in reach", 1);
}

TEST_F(Research, ASweepChecksAllBoardsFirstAndKeepsNoFile) {
  EXPECT_EQ(out("tbgen 2x2 3x2 --json --no-table"),
            R"({"board":"2x2","game":"crossing-dot","outcome":"loss","positions":16,"losses":5,)"
            R"("family":"dots","lattice":"square","cells":4,"directions":"hvda","min_run":1,)"
            R"("max_run":null,"gaps":false,"normal":false,"value":"outcome"})"
            "\n"
            R"({"board":"3x2","game":"crossing-dot","outcome":"win","positions":64,"losses":15,)"
            R"("family":"dots","lattice":"square","cells":6,"directions":"hvda","min_run":1,)"
            R"("max_run":null,"gaps":false,"normal":false,"value":"outcome"})"
            "\n");
  refused("tbgen 2x2 3y2 --json", "'3y2' is not a board");
  refused("tbgen 2x2 9x7 --json", "9x7 needs", 1);
  refused("tbgen 2x2 3x2 -o t.cdtb", "one board at a time");
  EXPECT_THAT(box.files(), IsEmpty());
  out("tbgen 2x2 3x2 && tbgen 2x2 --no-table");
  EXPECT_THAT(box.files(), ElementsAre("2x2.cdtb", "3x2.cdtb"));
}

TEST_F(Research, ListsGiveOnePositionOfEachClassAndStopAtAClosedPipe) {
  EXPECT_EQ(out("tbprobe --board 3x3 --list loss --dots 1 --distinct | sort"), "0x1\n0x10\n0x2\n");
  EXPECT_EQ(out("for o in win loss draw; do tbprobe --game tic-tac-toe --list $o --distinct; done "
                "| wc -l"),
            "765\n");
  const Result result = box.run("tbprobe --board 5x5 --list win --json | head -n 1");
  EXPECT_EQ(parse_json(result.out).get<std::string>("outcome"), "win");
  EXPECT_EQ(result.err, "");
}

TEST_F(Research, TheRecordOfACheckNamesTheBytesAndWhatWasChecked) {
  out("tbgen 5x4 --value distance -o t.cdtb");
  const auto record = parse_json(out("tbverify t.cdtb --json"));
  EXPECT_EQ(record.get<std::string>("sha256"), out("sha256sum t.cdtb").substr(0, 64));
  EXPECT_EQ(record.get<std::string>("checked.values"), "all");
  EXPECT_EQ(record.get<std::string>("directions"), "hvda");
  EXPECT_EQ(parse_json(out("tbverify t.cdtb --json --sample 9")).get<int>("checked.samples"), 9);
  EXPECT_THAT(out("tbverify t.cdtb --part 1/2"), HasSubstr("counts  right"));
  EXPECT_EQ(parse_json(out("tbverify t.cdtb --json --part 2/2")).get<std::string>("checked.values"),
            "part");
  refused("tbverify t.cdtb --part 3/2", "--part takes I/N");
}

TEST_F(Research, PuzzlesDifferUpToShiftsAndHaveTheirDistance) {
  // Two dots are won only if they touch: side by side, or at a corner.
  EXPECT_EQ(lines_of(out("tbprobe --normal --puzzles 99 --dots 2 --distinct --seed 1")).size(), 2);
  EXPECT_GT(lines_of(out("tbprobe --normal --puzzles 99 --dots 2 --seed 1")).size(), 2);
  const std::vector<std::string> lines =
      lines_of(out("tbprobe --puzzles 5 --distance 6 --seed 1 --json"));
  EXPECT_EQ(lines.size(), 5);
  for (const std::string& line : lines) EXPECT_EQ(parse_json(line).get<int>("distance"), 6);
  refused("tbprobe --puzzles 5 --distance 5 --seed 1", "the --distance of a win is even");
}

}  // namespace
}  // namespace crossdot::test
