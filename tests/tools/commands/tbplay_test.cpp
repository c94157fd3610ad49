// tbplay, run as a user does: through pipes and through a terminal.
#include <gmock/gmock.h>

#include "support/terminal.h"

namespace crossdot::test {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

// The transcript of a run that ends cleanly.
std::string play(const std::string& arguments, const std::string& input) {
  const Result result = Sandbox().run("tbplay " + arguments, input);
  EXPECT_EQ(result.exit_code, 0) << result;
  EXPECT_EQ(result.err, "");
  return result.out;
}

void expect_in_order(const std::string& text, std::initializer_list<std::string> parts) {
  size_t at = 0;
  for (const std::string& part : parts) {
    at = text.find(part, at);
    ASSERT_NE(at, std::string::npos) << "no '" << part << "' in its place in:\n" << text;
    at += part.size();
  }
}

TEST(Tbplay, PlaysAWholeGameInATerminal) {
  const Sandbox box;
  Terminal terminal(box, "exec env -u NO_COLOR TERM=xterm LC_ALL=C.UTF-8 tbplay 0x17de");
  EXPECT_THAT(terminal.read_until("Your move: "), AllOf(HasSubstr("●"), HasSubstr("\x1b[")));
  terminal.type("b2\n");
  EXPECT_EQ(terminal.read_until("Your move: "), "b2\nb2 is already crossed out.\nYour move: ");
  terminal.type("A2-B1\n");
  terminal.read_until("The computer plays ");
  terminal.read_until("\n\n");
  terminal.read_until("\n\n");
  // After each board comes either "Your move" or "The last dot is crossed out".
  while (terminal.read_until(" ") == "Your ") {
    terminal.type("hint\n");
    terminal.read_until("Hint: ");
    const std::string move = terminal.read_until(" ");
    ASSERT_EQ(terminal.read_until("."), "wins.");
    terminal.read_until("Your move: ");
    terminal.type(move + "\n");
    terminal.read_until("The computer plays ");
    terminal.read_until("\n\n");
    terminal.read_until("\n\n");
  }
  EXPECT_THAT(terminal.read_until("Play again? (y/n) "), HasSubstr("You win."));
  terminal.type("y\n");
  EXPECT_THAT(terminal.read_until("Your move: "), HasSubstr("New game."));
  terminal.type("\x04");
  const Result result = terminal.finish();
  EXPECT_EQ(result.exit_code, 0);
  EXPECT_EQ(result.out, "\n");
}

TEST(Tbplay, HonoursNoColorAndFallsBackToAscii) {
  const Sandbox box;
  Terminal plain(box, "exec env NO_COLOR=1 TERM=xterm LC_ALL=C.UTF-8 tbplay 0x17de");
  EXPECT_THAT(plain.read_until("Your move: "), AllOf(HasSubstr("●"), Not(HasSubstr("\x1b"))));
  Terminal ascii(box, "exec env LC_ALL=C tbplay 0x17de");
  EXPECT_THAT(ascii.read_until("Your move: "), AllOf(HasSubstr("o  o"), Not(HasSubstr("●"))));
}

TEST(Tbplay, TakesAPastedBoardAndThenMovesFromATerminal) {
  const Sandbox box;
  Terminal terminal(box, "exec tbplay --file -");
  terminal.type("Level 1\noo\n\x04");
  EXPECT_THAT(terminal.read_until("Your move: "), HasSubstr("skipped the title 'Level 1'"));
  terminal.type("a1\nn\n");
  EXPECT_THAT(terminal.finish().out, HasSubstr("You win."));
}

TEST(Tbplay, ExplainsIllegalMovesAndAsksAgain) {
  expect_in_order(
      play("0x17de", "a2-c2\ne1\na0\nb1-a3\nb1+d1\nb1+c2+a3\nwhat\n\nc3 c1\n"),
      {"b2 is already crossed out", "e1 is outside the board", "a0 is outside the board",
       "b1 and a3 are not in one row", "b1+d1 has a gap", "is not along a row, a column or a diag",
       "'what' is not a move", " 1  .  o [.] o\n", "The computer plays"});
  expect_in_order(play("--board 3x3 --game cram", "a1\na1-b2\na1-c1\n"),
                  {"takes exactly 2 dots, and a1 has 1", "a1-b2 is not along a row or a column",
                   "a1-c1 has 3"});
  expect_in_order(play("--game nimbi", "a1\nc2\nb2-a3\n"),
                  {"a1 is a hole", "c2 is outside", "or a down-right diagonal"});
}

TEST(Tbplay, PlaysEveryKindOfDotGame) {
  EXPECT_THAT(play("1011/ --game nim --normal", "a1+c1+d1\n"), HasSubstr("You win."));
  EXPECT_THAT(play("--board 3x1 --game cram", "a1-b1\n"),
              HasSubstr("No move is left. The computer wins."));
  EXPECT_THAT(play("1/11 --first computer", ""),
              testing::ContainsRegex("The computer plays (a1-a2|a1-b2|a2-b2)\\."));
}

TEST(Tbplay, PlaysInTheCoordinatesOfALargeDrawing) {
  const Sandbox box;
  const std::string empty(30, '.');
  write_file(box.path("wide.txt"), "o" + empty + "\n" + empty + "o\n" + empty + "o\n");
  const Result result = box.run("tbplay --file wide.txt", "AE3-ae2\n");
  expect_in_order(result.out, {"The computer plays a1.", "You win."});
}

TEST(Tbplay, ObeysCommands) {
  expect_in_order(
      play("0x17de", "undo\nHINT\nhelp\nd1\nundo\nhint\nd1\nhint\nnew\nhint\nquit\nd1\n"),
      {"no move to take back", "Hint: b1-a2 wins.", "  undo  ", "Took back d1.",
       "Hint: b1-a2 wins.", "you lose.", "New game.", "Hint: b1-a2 wins."});
  EXPECT_THAT(play("0x17de", "quit\nd1\n"), EndsWith("Your move: quit\n"));
}

TEST(Tbplay, OffersAnotherGame) {
  expect_in_order(play("11/", "a1-b1\nmaybe\nundo\na1\nY\nb1\nn\n"),
                  {"The computer wins.", "Play again?", "Type y", "Took back a1-b1.", "You win.",
                   "New game.", "You win.", "(y/n) n\n"});
}

TEST(Tbplay, EitherSideIsAHumanOrTheComputer) {
  expect_in_order(play("111/ --second human --first human", "a1\nundo\nb1\na1\nc1"),
                  {"Player 1's move", "Player 2's move", "Took back a1", "Player 2 wins."});
  EXPECT_THAT(play("--first computer --second computer", ""), HasSubstr("Computer 1 wins."));
  EXPECT_THAT(play("--second human", ""), HasSubstr("The computer plays"));
}

TEST(Tbplay, ASeedRepeatsAGame) {
  const std::string easy = "--board 5x5 --first computer --second computer --level easy --seed ";
  EXPECT_EQ(play(easy + "1", ""), play(easy + "1", ""));
  EXPECT_NE(play(easy + "1", ""), play(easy + "2", ""));
}

TEST(Tbplay, PlaysAWholeGameOn8x8AndSaysWhatItKnows) {
  expect_in_order(play("--board 8x8 --first computer --second computer --seed 1", ""),
                  {"It cannot tell the outcome yet.", "It plays exactly from move ", " wins."});
  expect_in_order(play("--board 8x8 --level 14", "hint\na1-h8\n"),
                  {"Hint: the outcome is not known yet", "The computer plays"});
}

TEST(Tbplay, PlaysTicTacToe) {
  expect_in_order(
      play("--game tic-tac-toe --first human --second human",
           "2 3\nB3\n4 1\n0 2\nd1\n2\n1,1\nb2\na2\nhint\n2 1\n"),
      {"Player 1's move (X)", " 3  . [X] .\n", "Player 2's move (O)", "b3 is already occupied by X",
       "4 1 is outside the board", "0 2 is outside", "d1 is outside", "'2' is not a move",
       "Hint: b1 wins in 1 move.", "X has the line b1-b3. Player 1 wins.", "Play again?"});
  EXPECT_THAT(play("--game tic-tac-toe --first computer --second computer", ""),
              HasSubstr("The board is full. It is a draw."));
  expect_in_order(play("--game tic-tac-toe xx./o../...", "3 3\n"),
                  {"Your move (O)", "The computer plays c1.", "The computer wins."});
}

TEST(Tbplay, RefusesABadStart) {
  const struct {
    const char* arguments;
    int exit_code;
    const char* cause;
  } refusals[] = {
      {"", 2, "tbplay --board 4x4"},
      {"--first robot", 2, "human or computer"},
      {"--level expert", 2, "easy, medium, hard, perfect or a number"},
      {"--seed x", 2, "whole number"},
      {"0x10000", 2, "--board 5x5"},
      {"0", 2, "already over"},
      {"00/00", 2, "already over"},
      {"1 2", 2, "one start"},
      {"--game nimbi 1/11/111/1111/11111", 2, "a1 is not a cell"},
      {"--heaps 1,2 11/11", 2, "one start"},
      {"--board 4x4 --dot .", 2, "needs a drawing"},
      {"--file -", 2, "no input for the moves"},
      {"--game tic-tac-toe XXX/OO./...", 2, "already over"},
      {"--game tic-tac-toe XX./.../...", 2, "2 X and 0 O"},
      {"--game tic-tac-toe --normal", 2, "is for dot games"},
      {"--file missing.txt", 1, "cannot read missing.txt"},
      {"--heaps 33,33", 2, "at most 64"},
      {"--board 5x4 --game mnk --k 4", 1, "tbgen 5x4 --game mnk --k 4"},
  };
  for (const auto& refusal : refusals) {
    const Result result = Sandbox().run(std::string("tbplay ") + refusal.arguments);
    EXPECT_EQ(result.exit_code, refusal.exit_code) << refusal.arguments;
    EXPECT_THAT(result.err, HasSubstr(refusal.cause));
    EXPECT_EQ(result.out, "");
  }
}

}  // namespace
}  // namespace crossdot::test
