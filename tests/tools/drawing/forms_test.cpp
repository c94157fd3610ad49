// Frames, labels, symbols and lists of cells: the forms that other programs and people produce.
#include "readings.h"
#include "support/failures.h"

namespace crossdot::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

constexpr const char* kMarks = "X.O/.X./...";

TEST(Forms, GridsWithBarsAndRules) {
  expect_read(
      kMarks,
      {"X |   | O\n--+---+--\n  | X |\n--+---+--\n  |   |\n", "X| |O\n-----\n |X| \n-----\n | | \n",
       "X| |O\n-|-|-\n |X| \n-|-|-\n | | \n", "X|-|O\n-|X|-\n-|-|-\n",
       "|X|_|O|\n|_|X|_|\n|_|_|_|\n", "X . O\n-----\n. X .\n-----\n. . .\n",
       "---------\n| X   O |\n|   X   |\n|       |\n---------\n",
       "+---+\n|X O|\n| X |\n|   |\n+---+\n",
       "╔═╦═╦═╗\n║X║ ║O║\n╠═╬═╬═╣\n║ ║X║ ║\n╠═╬═╬═╣\n║ ║ ║ ║\n╚═╩═╩═╝\n",
       "   |   |\n X |   | O\n___|___|___\n   |   |\n   | X |\n___|___|___\n   |   |\n   |   |\n"},
      tic_tac_toe());
  expect_read(".../XO./...", {"-|-|-\n-+-+-\nX|O|.\n-+-+-\n-|-|-\n"}, tic_tac_toe());
  expect_read("101/011", {"+-+-+-+\n|o| |o|\n+-+-+-+\n| |o|o|\n+-+-+-+\n", "1|0|1|\n0|1|1|\n"});
}

TEST(Forms, OuterBarsAreCellsWallsWhereTheRulesOrTheBoardSaySo) {
  expect_read("010/010", {"   | o |\n---+---+---\n   | o |\n"});
  expect_read("1/1", {"| o |\n| o |\n"});
  expect_read(".X./.O./...", {" |X| \n |O| \n | | \n"}, tic_tac_toe());
  EXPECT_THAT(notes_of(" |o| \n |o| \n"), HasSubstr("outer bars"));
  expect_refused("--dot '|'", {"|\n|||\n"}, nim());
}

TEST(Forms, APictureInASentence) {
  expect_read(
      "0111/1011/1110/1000",
      {"can you solve .ooo/o.oo/ooo./o... for me?", "I am stuck on .ooo/o.oo/ooo./o....",
       "Hello!\nTry `0111/1011/1110/1000`, please", "12:03\nwho wins xooo/oxoo/ooox/oxxx?"});
  expect_read(kMarks, {"X to move in X.O/.X./..., who wins?"}, tic_tac_toe());
  expect_read("1/10", {"is the triangle o/o./ won?"});
  EXPECT_THAT(notes_of("who wins oo/o.?"), HasSubstr("skipped the text around 'oo/o.'"));
  expect_refused("", {"is oo/o. better than oo/.o", "try xooo/oxoo/ooox oxxx now", "oo/oo.",
                      "solve o o/o o please", "Puzzle 10/10\nool\nolo", "solve ooo/oo/ooo now",
                      "xooo\noxoo\nooox\noxxx, your move"});
}

TEST(Forms, ATimeAboveTheBoard) {
  expect_read("0111/1011", {"12:03\n.ooo\no.oo", "10:01\n0111\n1011", "[9:41:07]\n.ooo/o.oo",
                            "Ann\n  10:10 PM\n\n.ooo\no.oo"});
  EXPECT_THAT(notes_of("12:03\noo\noo"), HasSubstr("line 1: skipped the time '12:03'"));
  expect_read("01/10", {"1:01\n2:10"});
  expect_refused("", {"oo\n12:03\noo"});
}

TEST(Forms, AnEmptyFirstRowIsARow) {
  expect_read(".../.X./...", {"   |   |   \n---+---+---\n   | X |   \n---+---+---\n   |   |   "},
              tic_tac_toe());
  expect_read("000/110/011",
              {",,\no,o,\n,o,o", "\t\t\no\to\t\n\to\to", "| | | |\n|o|o| |\n| |o|o|"});
}

TEST(Forms, MarkdownTables) {
  expect_read(kMarks,
              {"| a | b | c |\n|:-:|:-:|:-:|\n| X |   | O |\n|   | X |   |\n|   |   |   |\n",
               "| X |   | O |\n|---|---|---|\n|   | X |   |\n|   |   |   |\n",
               "| | | |\n|-|-|-|\n|X|-|O|\n|-|X|-|\n|-|-|-|\n",
               "| |a|b|c|\n|-|-|-|-|\n|1|X| |O|\n|2| |X| |\n|3| | | |\n"},
              tic_tac_toe());
  const char* headless = "| | |\n|---|---|\n|o| |\n|o|o|\n";
  expect_read("10/11", {headless});
  EXPECT_THAT(notes_of(headless), HasSubstr("line 1: skipped the empty header"));
  expect_read("00/10/11", {headless}, on_board("2x3"));
}

TEST(Forms, DataFramesOfAnySize) {
  expect_read("10/11",
              {",0,1\n0,1,0\n1,1,1\n", ",0,1,\n0,1,0,\n1,1,1,\n", "\t0\t1\n0\t1\t0\n1\t1\t1\n",
               ";0;1\n0;1.0;\n1;1.0;1.0\n", ",left,right\n0,True,False\n1,True,True\n",
               "Unnamed: 0,0,1\n0,1,0\n1,1,1\n", "id,a,b\n0,1,0\n1,1,1\n",
               "\"\",\"V1\",\"V2\"\n\"1\",1,0\n\"2\",1,1\n", "   0  1\n0  1  0\n1  1  1\n",
               "|    |  0 |  1 |\n|---:|---:|---:|\n|  0 |  1 |  0 |\n|  1 |  1 |  1 |\n"});
  expect_read("101/", {",0,1,2\n0,1,0,1\n", "0,1,2\n1,0,1\n"});
  expect_read("10/11", {"   left  right\n0     1      0\n1     1      1\n"});
  expect_read("010/111", {"  My board\n0 1 0\n1 1 1\n"});
  expect_read("1/0", {",0\n0,1\n1,0\n"});
  EXPECT_EQ(
      notes_of(",0,1\n0,1,0\n1,1,1\n"),
      "line 1: skipped the column labels '0,1'\nline 2: skipped the row labels, '0' to '1'\n");
}

TEST(Forms, AmongLabelledRowsAnEmptyOneWithNoLabelIsSkipped) {
  const char* titled = "Report,,\n,,\n,a,b\n0,1,0\n1,1,1\n";
  expect_read("10/11", {titled, ",,\n,a,b\n0,1,\n,,\n1,1,1\n,,\n"});

  expect_read("10/00/11", {",a,b\n0,1,\n1,,\n2,1,1\n"});
}

TEST(Forms, ARowThatHasLostItsLabelIsNoHeader) {
  expect_refused("unknown character", {",a,b\n,1,1\n1,1,0\n2,0,1\n", ",1,1\n1,1,0\n2,0,1\n"});
}

TEST(Forms, CellsThatCountUpAreNoLabels) {
  expect_read("011/101",
              {"a,b,c\n0,1,1\n1,0,1\n", "  a b c\n  0 1 1\n  1 0 1\n", "0,1,2\n0,1,1\n1,0,1\n"});
  expect_read("100/011", {"\t1 0 0\n\t0 1 1\n", "\t1,0,0\n\t0,1,1\n"});
  expect_read("011/", {"Board 1:\n0 1 1\n"});
  expect_read("01/11", {",1\n1,1\n", "0,1\n1,1\n"});
  expect_read(".X./XO./O..", {"0 1 0\n1 2 0\n2 0 0\n"}, tic_tac_toe());
  expect_read("O.X/..O/XX.", {"2,0,1\n0,0,2\n1,1,0\n"}, tic_tac_toe());
  expect_read(".../.../.XO", {"| | | |\n|---|---|---|\n|0|0|0|\n|0|0|0|\n|0|1|2|\n"},
              tic_tac_toe());
  expect_read(".XO/.X./...", {"0 1 2\n0 1 0\n0 0 0\n"}, tic_tac_toe());
}

TEST(Forms, TheOnlyDigitsBesideOtherDotsCouldBeLabels) {
  const char* numbered = "0 o . o\n1 . o o\n";
  expect_refused("could be a cell or a row's label",
                 {numbered, "o . o 0\n. o o 1\n", "1,o,,o\n0,,o,o\n", "1 o . o\n"});
  expect_refused("line 1: the digit could be", {numbered}, with_dot("o"));
  expect_refused("--board 4x2", {numbered});
  expect_read("0101/1011", {numbered}, on_board("4x2"));
  expect_read("0101/1011", {"0o.o\n1.oo\n", "0 1 . 1\n1 . 1 1\n"});
}

TEST(Forms, DotsThatCouldUnderlineTheTitleGetANote) {
  const char* text = "Nim\n***\n*\n**\n";
  expect_read("111/100/110", {text}, nim());
  EXPECT_THAT(notes_of(text, nim()), HasSubstr("line 2: read '***' as a row"));
}

TEST(Forms, RowAndColumnLabels) {
  expect_read("101/011",
              {"  1 2 3\n1 o . o\n2 . o o\n", "  123\nA o.o\nB .oo\n", "1. o.o\n2. .oo\n",
               "Row 1: 1 0 1\nRow 2: 0 1 1\n", "2 o . o\n1 . o o\n  a b c\n",
               "  a b c\n1 o . o\n2 . o o  <- the last row\n"});
  expect_read(
      kMarks,
      {"  a b c\n1 X   O\n2   X  \n3      \n", "\tA\tB\tC\n1\tX\t\tO\n2\t\tX\t\n3\t\t\t\n",
       "   A   B   C\n1  X |   | O\n  ---+---+---\n2    | X |\n  ---+---+---\n3    |   |\n"},
      tic_tac_toe());
  expect_read("10/11", {"\ta\tb\n1\to\t  <- here\n2\to\to\n", "1\t0\t<- here\n1\t1\n",
                        "10\t<- here\n11\n", "1 0\t\t# first row\n1 1\n"});
  expect_refused("line 3", {"  a b\n1 o o\n2 o o and so on\n", "  a b\n1 o o\n2\n"});
}

TEST(Forms, ValuesAsProgramsWriteThem) {
  expect_read("10/11", {"1.000000000000000000e+00 0.000000000000000000e+00\n1.0e+00 1.0e+00\n",
                        "TRUE;FALSE\nTRUE;TRUE\n", "1.0,NaN\n1.0,1.0\n", "🔴⬜\n🔴🔴\n"});
  expect_read("11/11", {"1.0 1.0\n1.0 1.0\n", "1.0,1.0\n1.0,1.0\n"});
  expect_read("1/0/1", {"1.0\n0.0\n1.0\n"});
  expect_read("10/01", {"1.\n.1\n", "1-\n-1\n"});
  expect_refused("'5' in column 7", {"1.0 1.5\n1.0 1.0\n"});
  expect_refused("--dot '⬛'", {"⬛⬜\n⬛⬛\n"});
}

TEST(Forms, MarksInOtherSymbols) {
  expect_read(kMarks,
              {"X.0\n.X.\n...\n", "X 0\n X \n   \n", "X0O\n0X0\n000\n",
               " 1  0 -1\n 0  1  0\n 0  0  0\n", "[[1., 0., -1.], [0., 1., 0.], [0., 0., 0.]]",
               "102\n010\n000\n", "❌⬛⭕\n⬛❌⬛\n⬛⬛⬛\n", "X 2 O\n4 X 6\n7 8 9\n"},
              tic_tac_toe());
  expect_read("XOX/XOO/OXX", {"X0X\nX00\n0XX\n"}, tic_tac_toe());
  expect_read("O.O/XX./X..", {"2 0 2 # last move\n1 1 0\n1 0 0\n"}, tic_tac_toe());
  expect_refused("line 1", {"2 0 2 last move\n1 1 0\n1 0 0\n"}, tic_tac_toe());
  expect_read(".../.X./...", {"000\n0X0\n000\n"}, tic_tac_toe());
  expect_refused("ambiguous", {"X.O\n.0.\nX..\n", "1.0\n...\n...\n", "1 2 0\n-1 1 0\n0 0 0\n"},
                 tic_tac_toe());
  expect_refused("line 2: '1' in column 2 is not a mark", {"X.O\n.1.\n...\n"}, tic_tac_toe());
}

TEST(Forms, EmptyCellsNumberedFromZero) {
  expect_read(kMarks, {"X 1 O\n3 X 5\n6 7 8\n", "X|1|O\n-+-+-\n3|X|5\n-+-+-\n6|7|8\n"},
              tic_tac_toe());
  expect_read(".../.X./...", {"0 1 2\n3 X 5\n6 7 8\n", "[0, 1, 2, 3, 'X', 5, 6, 7, 8]"},
              tic_tac_toe());
  expect_read("000/000/000", {"0 1 2\n3 4 5\n6 7 8\n"}, tic_tac_toe());
  expect_read(".XO/.../...", {"0 1 2\n0 0 0\n0 0 0\n"}, tic_tac_toe());
  expect_refused("is not a mark", {"0 1 2\n3 X 6\n7 8 9\n"}, tic_tac_toe());
}

TEST(Forms, HeapsOfCountersThatLookLikeEmptyCellsAreRefused) {
  expect_refused("--dot '0'", {"000\n00000\n00\n", "0\n00\n000\n", "000\n000\n", "0000", "00/000"},
                 nim());
  expect_refused("--dot '○'", {"○○\n○○○○\n", "○○○\n"}, nim());
  expect_refused("--dot '.'", {"..\n....\n"}, nim());
  expect_read("11100/11111/11000", {"000\n00000\n00\n"}, with_dot("0", nim()));
  expect_read("000/000", {"000/000", "...\n...\n", "[[0, 0, 0], [0, 0, 0]]"}, nim());
  expect_read("000/000", {"00\n000\n"}, with_dot("o", nim()));
}

TEST(Forms, SpacesForEmptyCells) {
  expect_read(kMarks,
              {"X O\n X \n   \n", "X O\n X\n\n", "X   O\n  X  \n     \n", "X O/ X /   ",
               R"(["X O", " X ", "   "])"},
              tic_tac_toe());
  expect_read(".X./.../...", {"O to move\n,X,\n,,\n,,\n", "O to move\n |X| \n | | \n | | \n"},
              tic_tac_toe());
  expect_refused("could be", {"  X      \n         \n         \n"}, tic_tac_toe());
  expect_refused("could be 'X.O/.../...' or 'XO./.../...'", {"X O\n\n\n"}, tic_tac_toe());
  expect_refused("--board", {"X O\n X \n   \n"}, Family::mnk);
  expect_read("111/101/111", {"ooo\no o\nooo\n"});
  expect_refused("--dot 'o'", {"oo\n oo\n"});
  expect_read("110/011", {"oo\n oo\n"}, with_dot("o"));
}

TEST(Forms, ListsOfAllCells) {
  expect_read("10/11",
              {"1011", "1 0 1 1", "[1, 0, 1, 1]", "1,,1,1", "1\n0\n1\n1\n", "1,0,1,1,lost"},
              on_board("2x2"));
  expect_read(
      "10/11",
      {",0,1,2,3\n0,1,0,1,1\n", ",0\n0,1\n1,0\n2,1\n3,1\n", "+-+-+-+-+\n|1|0|1|1|\n+-+-+-+-+\n"},
      on_board("2x2"));
  expect_read("1011/", {"1011/"}, on_board("2x2"));
  expect_read("1/01/111", {"101111"}, on_board("tri3"));
  expect_read(kMarks,
              {"X.O.X....", "X O X    ", "X,,O,,X,,,,", "x,b,o,b,x,b,b,b,b,negative",
               "1,0,-1,0,1,0,0,0,0,1"},
              tic_tac_toe());
  EXPECT_THAT(notes_of("x,b,o,b,x,b,b,b,b,negative", tic_tac_toe()), HasSubstr("class 'negative'"));
  EXPECT_THAT(notes_of("101101101"), HasSubstr("--board 3x3"));
  expect_refused("8 cells in one line", {"X.O.X..."}, tic_tac_toe());
  expect_read("10/11 01/10", {"1011\n0110\n"}, on_board("2x2"));
}

TEST(Forms, TrailingSeparatorsAddNoColumn) {
  expect_read("101/011", {"1,,1,\n,1,1,\n", "1;;1;;\n;1;1;;\n", "1,0,1,\n0,1,1,\n"});
  EXPECT_THAT(notes_of("1,1,\n1,1,\n"),
              AllOf(HasSubstr("empty columns"), HasSubstr("--board 3x2")));
  EXPECT_THAT(notes_of("1,0,\n0,1,\n"), HasSubstr("empty columns"));
  expect_read("00/00", {",\n,\n"});
  expect_read("110/110", {"1,1,\n1,1,\n"}, on_board("3x2"));
  expect_read("XO./.../...", {"X,O,,\n,,,\n,,,\n", ",,,,\n,X,O,.,\n,.,.,.,\n,.,.,.,\n"},
              tic_tac_toe());
  expect_refused("4x3 or 3x3", {"X,,O,\n,X,,\n,,,\n"}, Family::mnk);
}

TEST(Forms, UnevenRowsWhereMovesRunOnlyAlongThem) {
  expect_read("100/111/110",
              {"o\nooo\noo\n", "  o\no o o\n o o\n", "1/111/11", "[[1], [1, 1, 1], [1, 1]]"},
              nim());
  expect_read("100/111", {"|\n|||\n"}, with_dot("|", nim()));
  expect_refused("ragged", {"o\nooo\noo\n"});
}

TEST(Forms, NamedDots) {
  expect_read(
      "011/111",
      {"#..\n...\n", "Level 2\nx . .\n. . .\n", R"(["#..", "..."])", "#..|...", "2 3\nA..\n...\n"},
      with_dot("."));
  expect_read("000/110", {"AAB\n..B\n", "###\n..#\n"}, with_dot("."));
  expect_read("110/001", {"ab-\n--a\n"}, with_dot("a,b"));
  expect_refused("line 3: 'the end' looks like text", {"..#\n...\nthe end\n"}, with_dot("."));
  expect_refused("names no symbol", {"11"}, with_dot(" "));
  expect_refused("--dot", {"#..\n...\n", "x..\n...\n", "###\n###\n"});
  EXPECT_THAT(notes_of("..\n..\n"), HasSubstr("--dot '.'"));
}

TEST(Forms, CramThatMayShowItsFreeCellsAsEmptyGetsANote) {
  Premises cram;
  cram.cram = true;
  for (const char* text : {"00\n00\n", "001\n001\n"}) {
    EXPECT_THAT(notes_of(text, cram), HasSubstr("--dot '0'")) << text;
    EXPECT_EQ(notes_of(text), "") << text;
  }
  EXPECT_EQ(notes_of("..o\n..o\n", cram), "");
  EXPECT_EQ(notes_of("011\n011\n", cram), "");
}

TEST(Forms, NamedDotsLoseNoRowOfOtherSymbols) {
  expect_refused("could be a title or a row", {"ABCC\nAB..\n....\n", "1234\n1234\n....\n"},
                 with_dot("."));
  expect_read("0011/1111", {"Demo\n\n##..\n....\n"}, with_dot("."));
  expect_read("0011/1111", {"Demo\n##..\n....\n"}, with_dot(".", on_board("4x2")));
  EXPECT_THAT(notes_of("==..\n....\n====\n", with_dot(".")), HasSubstr("line 3: skipped the rule"));
}

TEST(Forms, WordsAfterARowAreNamedAsTheCause) {
  expect_refused("line 1: unknown character '(' in column 6", {"0111 (top row)\n1011\n"});
  expect_refused("behind <- after a row", {"0111 first row\n1011\n"});
}

TEST(Forms, Heaps) {
  EXPECT_THAT(read_heaps("1,3,0,02"), testing::ElementsAre(1, 3, 0, 2));
  EXPECT_THAT(read_heaps("[1, 2]"), testing::ElementsAre(1, 2));
  for (const char* list : {"", "1,,2", "-1", "1.5", "a", "99999999999999999999"}) {
    EXPECT_THAT([&] { read_heaps(list); }, Refuses()) << list;
  }
  expect_refused("--heaps 3,1,5", {"3 1 5", "3,1,5\n", "3\n1\n5\n", "heaps = [3, 1, 5]"}, nim());
  EXPECT_THAT(notes_of("1 1 1 1", nim()), HasSubstr("--heaps 1,1,1,1"));
  EXPECT_EQ(notes_of("1111\n11\n", nim()), "");
}

}  // namespace
}  // namespace crossdot::test
