// Texts with several boards, counts and headings, and shapes whose rows are not filled up.
#include "readings.h"

namespace crossdot::test {
namespace {

using testing::HasSubstr;

constexpr const char* kTwo = "110/011 101/111";

Premises batch(Premises premises = {}) {
  premises.batch = true;
  return premises;
}

Premises shape() {
  Premises premises;
  premises.shape = true;
  return premises;
}

TEST(Several, CountsSizesAndHeadingsPartBoards) {
  expect_read(
      kTwo, {"2\n\n110\n011\n\n101\n111\n", "2\n2 3\n110\n011\n2 3\n101\n111\n",
             "2 3\noo.\n.oo\n2 3\no.o\nooo\n0 0\n", "3 2\n1 1 0\n0 1 1\n\n3 2\n1 0 1\n1 1 1\n0 0",
             "2\n2 3\n110\n011\n101\n111\n", "Case 1:\n110\n011\nCase 2:\n101\n111\n",
             "Easy\noo.\n.oo\n\nA hard one\no.o\nooo\n", "1.\noo.\n.oo\n\n2.\no.o\nooo\n",
             "# 1\noo.\n.oo\n# 2\no.o\nooo\n", "#1\n110\n011\n#2\n101\n111\n", "110/011\n101/111\n",
             "Case 1: oo./.oo\nCase 2: o.o/ooo\n", "1)\n1,1,\n,1,1\n2)\n1,,1\n1,1,1\n",
             "[[[1,1,0],[0,1,1]],\n[[1,0,1],[1,1,1]]]", R"([["oo.", ".oo"], ["o.o", "ooo"]])"});
  expect_read("11/10 01/11", {"2\noo\no.\n\n.o\noo\n", "2\n2\noo\no.\n2\n.o\noo\n"});
  expect_read("111/101/111 010/111/010", {"2\n111\n101\n111\n010\n111\n010\n"});
  expect_read("11/10 101/111", {"11\n10\n\n101\n111\n"});
}

TEST(Several, TheBoardOrABatchPartsThem) {
  for (const Premises& premises : {on_board("3x2"), batch()}) {
    expect_read(kTwo,
                {"110\n011\n\n101\n111\n", "2\n110\n011\n101\n111\n", "110\n011\n=====\n101\n111\n",
                 "1,1,0\n0,1,1\n,,\n1,0,1\n1,1,1\n", "1 oo.\n2 .oo\n\n1 o.o\n2 ooo\n",
                 "  a b c\n1 o o .\n2 . o o\n\n  a b c\n1 o . o\n2 o o o\n"},
                premises);
  }
  expect_read(kTwo, {"110\n011\n101\n111\n", "110011\n101111\n"}, on_board("3x2"));
  expect_read(kTwo, {"a = [[1,1,0],[0,1,1]]\nb = [[1,0,1],[1,1,1]]"}, batch());
  expect_read("1/01/111 0/11/101", {"1\n01\n111\n0\n11\n101\n"}, on_board("tri3"));
  expect_read("XX./OO./... XOX/XOO/OXX",
              {"XX.\n00.\n...\n\nX0X\nX00\n0XX\n", "2\nXX.\nOO.\n...\nXOX\nXOO\nOXX\n",
               "XX \nOO \n   \n\nXOX\nXOO\nOXX\n", "XX.OO....\nXOXXOOOXX\n"},
              tic_tac_toe());
}

TEST(Several, TwoReadingsNameTheFlagThatSettlesThem) {
  expect_refused("--batch", {"110\n011\n\n101\n111\n", "110\n011\n\nNext\n101\n111\n"});
  expect_refused("for one, add --board 3x4; for several, add --board 3x2",
                 {"2\n110\n011\n101\n111\n"});
  expect_refused("--batch", {"000\n110\n011\n000\n"}, on_board("3x2"));
  expect_refused("line 1: '3' is no size or count", {"3\n\n2 2\n11\n01\n2 2\n10\n11\n"});
  expect_refused("line 1: '5 4' is no size or count", {"5 4\n1101\n0111\n1111\n"});
  expect_refused("line 3: unknown character", {"110\n011\nand then\n101\n"});
}

TEST(Several, ACountIsNoRow) {
  expect_read("110/011", {"1\n110\n011\n", "1\n1 1 0\n0 1 1\n", "1\n\noo.\n.oo\n",
                          "1\n2 3\n110\n011\n", "1\nMine\n110\n011\n"});
  expect_read("10/11", {"1\n10\n11\n"});
  expect_read("1101101111/",
              {"10\noo.oo.oooo\n", "10\n1101101111\n", "1\n10\n1 1 0 1 1 0 1 1 1 1\n"}, nim());
  expect_read("1001/ 1101101111/", {"2\n4\nIXXI\n10\nIIXIIXIIII\n"}, with_dot("I", nim()));
  expect_read("1001/ 1101101111/", {"2\n4\n1001\n10\n1101101111\n"}, nim());
  expect_read("100/111", {"1\n111\n"}, nim());
  expect_refused("could be a count or a row",
                 {
                     "11\n11111111111\n",
                     "1\n11011\n",
                 },
                 nim());
  expect_refused("--heaps 5,10", {"5\n10\n"}, nim());
  expect_refused("ragged", {"11\n101\n110\n"});
  expect_refused("line 1: unknown character '2'", {"1021\n0111\n1110\n"});
}

TEST(Several, AClosingLineEndsThem) {
  for (const Premises& premises : {Premises(), with_dot("o")}) {
    expect_read(kTwo,
                {"Case 1\noo.\n.oo\nCase 2\no.o\nooo\n$\n", "2\n\noo.\n.oo\n\no.o\nooo\n\nEND\n\n"},
                premises);
  }
  EXPECT_EQ(notes_of("oo.\n.oo\n$"), "line 3: skipped the closing line '$'\n");
  expect_read("11/10", {"$$\n$\n"}, with_dot("$", nim()));
  expect_refused("line 3", {"oo.\n.oo\n$\no.o\n"});
}

TEST(Several, AHeadingHoldsNoRow) {
  expect_read("110/011/101", {"Puzzle seven: oo.\n.oo\no.o\n",
                              "Row 1: oo.\nRow 2: .oo\nRow 3: o.o\n", "Level: 1\n110\n011\n101\n"});
  expect_refused(
      "line 1", {"Puzzle seven oo.\n.oo\no.o\n", "Puzzle: 110\n011\n101\n", "Mine,1,1,0\n0,1,1\n"});
  expect_read("011/101", {"Puzzle: 110\n011\n101\n"}, on_board("3x2"));
}

TEST(Several, AnEmptyRowInsideASheetIsSpacingIfEmptyCellsAreSpelled) {
  expect_read("110/011/101",
              {"1,1,0\n,,\n0,1,1\n1,0,1\n", "1,1,0\n\n0,1,1\n1,0,1\n", "1;1;\n\n;1;1\n1;;1\n"});
  EXPECT_THAT(notes_of("1,1,0\n,,\n0,1,1\n1,0,1\n"), HasSubstr("line 2: skipped the empty row"));
  expect_read("110/000/011", {"1,1,\n,,\n,1,1\n"});
  expect_read("110/000/011", {"1,1,0\n,,\n0,1,1\n"}, on_board("3x3"));
}

TEST(Shapes, ShortRowsMayBeIndentedOrNotFilledUp) {
  expect_read("0110/1111/0110",
              {" oo\noooo\n oo\n", "  o o\no o o o\n  o o\n", ".oo\noooo\n.oo\n",
               "0,1,1\n1,1,1,1\n0,1,1\n"},
              shape());
  expect_read("0110/1101/0110", {"  o o\no o . o\n  o o\n"});
  expect_read("110/011", {"oo\n oo\n"}, shape());
  expect_read("1/11/111", {"  o\n o o\no o o\n"}, shape());
  expect_read("010/111/010", {" #\n###\n #\n"}, with_dot("#", shape()));
  expect_refused("unevenly spaced", {" o o\no o o\n o o\n", "ooo\n    ooo\n    ooo\n"}, shape());
  expect_refused("ragged", {"oo.\noo\nooo\n"}, shape());
}

TEST(Shapes, ARingBesideDiscsIsAnEmptyCell) {
  expect_read("010/101/010", {"○●○\n●○●\n○●○\n", ".●.\n●○●\n.●.\n", " ●\n●○●\n ●\n"});
  expect_refused("ambiguous", {"o○\noo\n", ".○\n○○\n"});
}

}  // namespace
}  // namespace crossdot::test
