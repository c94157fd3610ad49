// Each stage alone, and what keeps a line from being dropped or joined in silence.
#include "drawing/stages.h"

#include "readings.h"

namespace crossdot::test {
namespace {

using namespace drawn;
using testing::ElementsAre;
using testing::HasSubstr;

class Stage : public testing::Test {
 protected:
  static Body body_of(const std::string& text) {
    Body body;
    body.lines = decode_lines(text);
    return body;
  }

  static std::string text_of(const Body& body) {
    std::string text;
    for (const Line& line : body.lines)
      text += is_blank(line.text) ? "" : to_utf8(line.text) + '\n';
    return text;
  }

  Setting setting;
  Context context{setting};
};

TEST_F(Stage, Remarks) {
  Body body = body_of("01 <- here\n10 # and here\n# no row\n");
  cut_remarks(body.lines, context);
  EXPECT_EQ(text_of(body), "01\n10\n# no row\n");
  EXPECT_THAT(context.notes(), ElementsAre("line 1: skipped the remark '<- here'",
                                           "line 2: skipped the remark '# and here'"));
}

TEST_F(Stage, Labels) {
  Body body = body_of("Mine\n,a,b\n1,0,1\n2,1,1\n");
  strip_row_labels(body, context);
  EXPECT_EQ(text_of(body), "Mine\n0,1\n1,1\n");
  EXPECT_EQ(body.labelled_columns, 2U);
}

TEST_F(Stage, Title) {
  Body body = body_of("Easy\n----\n0110\n");
  strip_title(body, context);
  EXPECT_EQ(text_of(body), "0110\n");
  EXPECT_THAT(context.notes(), ElementsAre("line 1: skipped the title 'Easy'",
                                           "line 2: skipped the underline '----'"));
}

TEST_F(Stage, Frame) {
  Body body = body_of("+-+-+\n|o| |\n+-+-+\n| |o|\n+-+-+\n");
  strip_frame(body, context);
  EXPECT_EQ(text_of(body), "o| \n |o\n");
  EXPECT_TRUE(body.barred);
}

TEST_F(Stage, Cells) {
  const Table table = split_cells(body_of("\nTRUE,,0.0\n"), context);
  ASSERT_EQ(table.rows.size(), 1U);
  EXPECT_EQ(table.rows[0].line, 2);
  std::string cells;
  for (const Token cell : table.rows[0].cells)
    cells += quote_at({&cell.symbol, 1}, cell.column) + ";";
  EXPECT_EQ(cells, "'1' in column 1;' ' in column 6;'0' in column 7;");
}

TEST_F(Stage, Fit) {
  setting.board = rectangle(2, 2);
  Table table;
  table.rows = {{1, {{'o', 1}, {kBlank, 2}, {kBlank, 3}, {'o', 4}}}};
  table.flat = true;
  const Sketch sketch = fit(table, context);
  EXPECT_EQ(size_name(sketch.width, sketch.height), "2x2");
  EXPECT_EQ(sketch.marks.at(1).cell, (Cell{1, 1}));
}

TEST_F(Stage, Meaning) {
  const Sketch sketch{2, 1, Lattice::square, {{{0, 0}, {'x', 1}, 1}, {{1, 0}, {'o', 2}, 1}}, {}};
  EXPECT_EQ(picture(interpret(sketch, context)), "01/");
  setting.family = Family::mnk;
  EXPECT_EQ(picture(interpret(sketch, context)), "XO/");
}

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
  EXPECT_THAT(notes_of("1,0\n0,1\n,\n,\n"), HasSubstr("line 3: skipped 2 empty rows"));
  EXPECT_THAT(notes_of("Easy,\n,\n1,\n,1\n"), HasSubstr("line 2: skipped an empty row"));
  EXPECT_THAT(notes_of("  a b\n1 o o\n# # ?\n"), HasSubstr("line 3: skipped the text '# # ?'"));
  EXPECT_THAT(notes_of("[[1, 0]]\nBBW\n"), HasSubstr("line 2: skipped the text 'BBW'"));
}

TEST(NoSilence, ARefusalNamesLineColumnAndSymbol) {
  expect_refused("line 2: unknown character '?' in column 5",
                 {"1 0 1\n1 0 ?\n", "[[1],\n[1, ?]]", "|o|o|\n|o| ?|\n"});
  expect_refused("line 2: 'x' in column 4 with '.'", {"1: ..\n2: x.\n"});
  expect_refused("line 1: there is no board: 'Level 2' in column 1", {"Level 2\n"});
}

}  // namespace
}  // namespace crossdot::test
