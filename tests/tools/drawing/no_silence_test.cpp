// What keeps a line from being dropped or joined in silence.
#include "readings.h"

namespace crossdot::test {
namespace {

using testing::HasSubstr;

TEST(NoSilence, TwoBoardsAreNotJoined) {
  expect_refused(
      "two boards",
      {"10\n01\n\n11\n10\n", "10\n\n01\n11\n", "10\n01\n--\n11\n10\n", "10\n01\n==\n11\n10\n",
       "1,0\n0,1\n,\n1,1\n1,0\n", "1 0   1 1\n0 1   1 0\n", "1,0,,1,1\n0,1,,1,0\n",
       "[1, 0]\n[0, 1]\n\n[1, 1]\n[1, 0]\n", "```\n10\n01\n```\n```\n11\n10\n```\n",
       "+--+\n|o.|\n|.o|\n+--+\n|oo|\n|o.|\n+--+\n"});
  expect_refused("line 3: this gap could part two boards, the second from line 4",
                 {"10\n01\n\n11\n10\n"});
  expect_read("10/01/11/10", {"10\n01\n\n11\n10\n"}, on_board("2x4"));
  EXPECT_THAT(notes_of("10\n\n01\n"), HasSubstr("as one board"));
}

TEST(NoSilence, AFirstRowIsNotTakenForATitle) {
  expect_refused(
      "line 1: unknown character",
      {"0111 it is my turn\n1011\n", "0 1 1 (it is my turn)\n1 0 1\n", ",,1,it is my turn\n1,,1,\n",
       "####\noooo\n", "BBWB\noooo\n", "2 2 3\n1 0 1\n", "?,?,o\no,o,o\n"});
  expect_read("110/011", {"3x2\n110\n011\n", "2 3\n110\n011\n", "Cup\n110\n011\n",
                          "110 ← it is my turn\n011\n"});
}

TEST(NoSilence, AnUnderlineIsNotARow) {
  expect_read("1111/1111",
              {"Easy\n----\n1111\n1111\n", "Easy\n****\n1111\n1111\n", "Easy\n====\noooo\noooo\n",
               "------\nA board\n------\n1111\n1111\n", "Easy,,,\n----,,,\n1,1,1,1\n1,1,1,1\n"});
  expect_read("0000/0110", {"Level 2\n----\n-oo-\n", "Easy\n\n----\n-oo-\n"});
  expect_refused("underline or an empty row", {"Easy\n----\n-oo-\no--o\n"});
}

TEST(NoSilence, WhatIsLeftOutIsNamed) {
  EXPECT_THAT(notes_of("1,0\n0,1\n,\n,\n"),
              HasSubstr("line 3: skipped the empty row\nline 4: skipped the empty row"));
  EXPECT_THAT(notes_of("Easy,\n,\n1,\n,1\n"), HasSubstr("line 2: skipped the empty row"));
  EXPECT_THAT(notes_of("  a b\n1 o o\n# # ?\n"), HasSubstr("line 3: skipped the text '# # ?'"));
  EXPECT_THAT(notes_of("[[1, 0]]\nBBW\n"), HasSubstr("line 2: skipped the text 'BBW'"));
}

TEST(NoSilence, ARefusalNamesLineColumnAndSymbol) {
  expect_refused("line 2: unknown character '?' in column 5",
                 {"1 0 1\n1 0 ?\n", "[[1],\n[1, ?]]", "|o|o|\n|o| ?|\n"});
  expect_refused("line 2: 'x' in column 4 with '.'", {"1: ..\n2: x.\n"});
  expect_refused("line 1: there is no board: 'Level 2'", {"Level 2\n"});
}

}  // namespace
}  // namespace crossdot::test
