// tbprobe --file: advice on a drawn board, piped and on a terminal.
#include <gmock/gmock.h>

#include <algorithm>

#include "support/tbprobe.h"
#include "support/terminal.h"

namespace crossdot::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

constexpr const char* kExample = "0111\n1011\n1110\n1000\n";

// The rows, at this place in an empty drawing.
std::string embedded(const std::vector<std::string>& rows, size_t left, size_t top, size_t side) {
  std::vector<std::string> lines(side, std::string(side, '.'));
  for (const std::string& row : rows) lines[top++].replace(left, row.size(), row);
  std::string text;
  for (const std::string& line : lines) text += line + '\n';
  return text;
}

// What the command shows on a pseudo-terminal, with `board` in the file b.
std::string on_terminal(const std::string& command, const std::string& board) {
  const Sandbox box;
  write_file(box.path("b"), board);
  const Result result = Terminal(box, "unset NO_COLOR; TERM=xterm " + command).finish();
  EXPECT_EQ(result.exit_code, 0) << result;
  return result.out;
}

TEST(TbprobeFile, PipedOutputKeepsItsFirstWord) {
  const Sandbox box;
  write_file(box.path("board.txt"), kExample);
  EXPECT_EQ(output_of(box, "tbprobe --file board.txt"), "win\nbest move: b1-a2\n");
  EXPECT_EQ(output_of(box, "tbprobe --file -", "00\n00\n"), "win\n");
  EXPECT_EQ(output_of(box, "tbprobe --json --file -", kExample),
            R"({"board":"4x4","position":"0x17de","outcome":"win",)"
            R"("best_move":{"move":"b1-a2","mask":"0x12","outcome":"win"}})"
            "\n");
}

TEST(TbprobeFile, TheExampleHasItsTwoMovesInEveryForm) {
  const Sandbox box;
  for (const char* form :
       {kExample, ".ooo\r\no.oo\r\nooo.\r\no...", "X O O O\nO X O O\nO O O X\nO X X X\n",
        ",1,1,1\n1,,1,1\n1,1,1,\n1,,,\n", "·●●●/●·●●/●●●·/●···",
        "Integer[][] ints = {{0, 1, 1, 1}, {1, 0, 1, 1}, {1, 1, 1, 0}, {1, 0, 0, 0}};"}) {
    EXPECT_THAT(output_of(box, "tbprobe --moves --file -", form),
                StartsWith("win\n  b1-a2  win\n  c1-c3  win\n  b1     loss\n"))
        << form;
  }
}

TEST(TbprobeFile, EchoesATitleAndRefusesWhatIsAmbiguous) {
  const Sandbox box;
  const Result result = box.run("tbprobe --file -", std::string("Level three\n") + kExample);
  EXPECT_THAT(result.out, StartsWith("win\n"));
  EXPECT_THAT(result.err, HasSubstr("Level three"));
  expect_failure(box, R"(printf '111\n11\n111\n' | tbprobe --file -)", 2, "line 2");
  expect_failure(box, "printf 'x.\\n.x\\n' | tbprobe --file -", 2, "ambiguous");
  expect_failure(box, "yes 00 | head -c 1100000 | tbprobe --file -", 2, "1 MB");
  expect_failure(box, "tbprobe --file none.txt", 1, "none.txt");
}

TEST(TbprobeFile, TakesTheBoardAndTheDotsFromTheOptions) {
  const Sandbox box;
  const std::string meant = output_of(box, "tbprobe --json --file -", kExample);
  EXPECT_EQ(output_of(box, "tbprobe --json --board 4x4 --file -", "0111101111101000\n"), meant);
  EXPECT_EQ(output_of(box, "tbprobe --json --dot . --file -", "#...\n.#..\n...#\n.###\n"), meant);
  EXPECT_EQ(output_of(box, "tbprobe --game cram --normal --dot . ../.. '#./..'"), "loss\nwin\n");
  EXPECT_EQ(output_of(box, "tbprobe --game tic-tac-toe XX.OO...."), "win in 1\n");
  EXPECT_THAT(box.run("tbprobe --game cram ../..").err, HasSubstr("--dot '.'"));
  EXPECT_THAT(box.run("tbprobe --game cram --file -", "001\n001\n").err, HasSubstr("--dot '0'"));
  expect_failure(box, "tbprobe --game tic-tac-toe --dot . --batch", 2, "for dot games");
  expect_failure(box, "tbprobe --dot '' 11/11", 2, "needs a symbol");
  expect_failure(box, "tbprobe --dot . --info", 2, "does not go with");
}

TEST(TbprobeFile, HeapsAreRows) {
  const Sandbox box;
  EXPECT_THAT(output_of(box, "tbprobe --game nim --normal --heaps 1,3,5,7"), StartsWith("loss\n"));
  // Only taking two from the first heap leaves a sum of 0.
  const std::string moves = output_of(box, "tbprobe --game nim --normal --moves --heaps 2,1,1");
  EXPECT_THAT(moves, StartsWith("win\n  a1-b1  win\n  a1     loss\n"));
  EXPECT_EQ(output_of(box, "tbprobe --game nim --normal --moves --file -", "oo\no\no\n"), moves);
  EXPECT_THAT(box.run("tbplay --game nim --heaps 2,1", "quit\n").out, HasSubstr(" 2  o  .\n"));
  expect_failure(box, "echo 3 4 5 | tbprobe --game nim --file -", 2, "--heaps 3,4,5");
  expect_failure(box, "tbprobe --game nim 3,4,5", 2, "--heaps");
  expect_failure(box, "tbprobe --game nim --heaps 3,x", 2, "'x' is not a number");
  expect_failure(box, "tbprobe --game tic-tac-toe --heaps 1", 2, "for dot games");
}

TEST(TbprobeFile, SharesItsReaderWithShapeFiles) {
  const Sandbox box;
  write_file(box.path("rows.txt"), "Three heaps\noo\no\nooo\n");
  const Result quiet = box.run("tbgen rows.txt --game nim --normal --quiet");
  EXPECT_EQ(quiet.exit_code, 0) << quiet;
  EXPECT_EQ(quiet.err, "");
  const Result probed = box.run("tbprobe --board rows.txt --game nim --normal 0x3f");
  EXPECT_EQ(probed.out, "loss\n");
  EXPECT_THAT(probed.err, HasSubstr("skipped the title"));
  expect_failure(box, "tbprobe --file rows.txt", 2, "ragged");
}

TEST(TbprobeFile, AnswersInTheUsersCoordinatesAndLeavesMasksOutPast64Cells) {
  const std::string board = embedded({".ooo", "o.oo", "ooo.", "o..."}, 25, 100, 300);
  EXPECT_THAT(output_of({}, "tbprobe --moves --json --file -", board),
              StartsWith(R"({"board":"300x300","outcome":"win",)"
                         R"("best_move":{"move":"aa101-z102","outcome":"win"},"moves":[)"
                         R"({"move":"aa101-z102","outcome":"win"},)"
                         R"({"move":"ab101-ab103","outcome":"win"},)"));
}

TEST(TbprobeFile, SolvesScatteredDotsWithATableOrWithout) {
  std::vector<std::string> rows(25, ".");
  for (size_t row = 0; row < rows.size(); ++row) rows[row] = std::string(2 * row, '.') + "o";
  const Sandbox box;
  // No two dots touch, so an odd number of them is lost.
  EXPECT_THAT(output_of(box, "tbprobe --file -", embedded(rows, 0, 0, 60)), StartsWith("loss\n"));

  rows.emplace_back("o");
  write_file(box.path("level.txt"), embedded(rows, 3, 3, 60));
  EXPECT_THAT(output_of(box, "tbprobe --file level.txt"), StartsWith("win\n"));
  EXPECT_THAT(output_of(box, "tbgen level.txt --quiet && tbprobe --file level.txt"),
              StartsWith("win\n"));
}

TEST(TbprobeFile, CropsAndTurnsIntoATableWhereTheRulesAllow) {
  const Sandbox box;
  write_file(box.path("b"), embedded(std::vector<std::string>(13, "oo"), 4, 2, 20));
  // Distances are not searched for, so with so little memory they need a table.
  const std::string probe = "tbprobe --game cram --normal --value distance --memory 1M --file b";
  expect_failure(box, probe, 1, "tbgen 2x13 --game cram --normal --value distance\n");
  output_of(
      box,
      "for rules in 'cram --normal' kayles; do tbgen 13x2 --game $rules --value distance -q; done");
  // An even side and an odd one: take the middle, then mirror.
  EXPECT_THAT(output_of(box, probe + " --moves"), testing::ContainsRegex("\n  e9-f9 +win in"));
  expect_failure(box, "tbprobe --game kayles --value distance --memory 1M --file b", 1,
                 "tbgen 2x13 --game kayles --value distance\n");
  expect_failure(box, "tbprobe --table 13x2-kayles-distance.cdtb --file b", 2, "do not fit");
}

TEST(TbprobeFile, InALostPositionLeavesTheSmallestShareOfWinningReplies) {
  const Sandbox box;
  const auto moves_of = [&](uint64_t position) {
    return parse_json(output_of(box, "tbprobe --moves --json " + std::to_string(position)))
        .get_child("moves");
  };
  const uint64_t lost = std::stoull(output_of(box, "tbprobe --list loss --dots 9"), nullptr, 16);
  std::vector<double> shares;
  for (const auto& move : moves_of(lost)) {
    const auto replies = moves_of(lost ^ std::stoull(move.second.get("mask", ""), nullptr, 16));
    double winning = 0;
    for (const auto& reply : replies) winning += reply.second.get("outcome", "") == "win" ? 1 : 0;
    shares.push_back(winning / static_cast<double>(replies.size()));
  }
  EXPECT_EQ(shares.at(0), *std::min_element(shares.begin(), shares.end()));
  EXPECT_LT(shares.at(0), *std::max_element(shares.begin(), shares.end()));
}

TEST(TbprobeFile, DrawsTheMoveAndTheBoardAfterItOnATerminal) {
  const std::string shown = on_terminal("NO_COLOR=1 LC_ALL=C tbprobe --file b", kExample);
  const size_t after = shown.find("After b1-a2:\n");
  ASSERT_NE(after, std::string::npos) << shown;
  EXPECT_THAT(shown, AllOf(StartsWith("win: the player to move wins.\n\nBest move: b1-a2\n"),
                           HasSubstr("[o]"), Not(HasSubstr("\x1b")), Not(HasSubstr("●"))));
  const auto read_back = [](const std::string& text) {
    return parse_json(output_of({}, "tbprobe --json --file -", text)).get<std::string>("position");
  };
  EXPECT_EQ(read_back(shown.substr(0, after)), "0x17de");
  EXPECT_EQ(read_back(shown.substr(after)), "0x17cc");

  const std::string rich = on_terminal("LC_ALL=C.UTF-8 tbprobe --moves --file b", kExample);
  EXPECT_THAT(rich, AllOf(HasSubstr("\x1b["), HasSubstr("●"), HasSubstr("  c1-c3  win\n")));
  EXPECT_EQ(read_back(rich.substr(0, rich.find("After"))), "0x17de");
}

TEST(TbprobeFile, SaysInWordsWhoWinsOnATerminal) {
  EXPECT_THAT(on_terminal("tbprobe --file b", "11\n11\n"),
              AllOf(StartsWith("loss: the player to move loses"), HasSubstr("Best try: ")));
  EXPECT_THAT(on_terminal("tbprobe --file b", "00\n00\n"), StartsWith("win: the game is over"));
  EXPECT_THAT(on_terminal("NO_COLOR=1 tbprobe --game tic-tac-toe --file b", "XX.\nOO.\n...\n"),
              AllOf(StartsWith("win: the player to move wins in 1 move. X is to move.\n"),
                    HasSubstr("After c1:"), HasSubstr("X  X  X")));
}

}  // namespace
}  // namespace crossdot::test
