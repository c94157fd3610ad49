// Boards as people type and save them, and the ones that must be refused.
#include "drawing/reader.h"

#include <gmock/gmock.h>

#include "game/notation.h"
#include "support/failures.h"
#include "support/pictures.h"
#include "support/process.h"
#include "system/error.h"

namespace crossdot {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;
using Texts = std::initializer_list<std::string>;

constexpr const char* kExample = "0111/1011/1110/1000";

// What a text reads as, or the reason why it is refused.
std::string read(const std::string& text, Family family = Family::dots) {
  try {
    return picture(read_drawings(text, family).only());
  } catch (const Failure& error) {
    if (!error.is_bad_input()) throw;
    return error.what();
  }
}

void expect_example(Texts texts) {
  for (const std::string& text : texts) EXPECT_EQ(read(text), kExample) << text;
}

// The example board in other symbols.
std::string example(const std::string& dot, const std::string& none,
                    const std::string& between = "", const std::string& line_end = "\n") {
  std::string text;
  for (const std::string_view row : {"0111", "1011", "1110", "1000"}) {
    for (size_t i = 0; i < 4; ++i) {
      text.append(row[i] == '1' ? dot : none).append(i < 3 ? between : line_end);
    }
  }
  return text;
}

std::string utf16(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
    bytes += static_cast<char>(big_endian ? unit : unit >> 8);
  }
  return bytes;
}

std::string repeat(const std::string& piece, size_t times) {
  std::string text;
  while (times-- > 0) text += piece;
  return text;
}

TEST(DrawingReader, ReadsEverySymbolWithEverySeparatorAndLineEnding) {
  for (const char* between : {"", " ", "  ", "\t", ",", ", ", ";", "/", " / ", "，", "　"}) {
    for (const char* line_end : {"\n", "\r\n", "\r", "  \n", "\t\n", "\n\n", "\r\n \r\n"}) {
      for (const char* dot : {"1", "o", "O", "*", "●", "１"}) {
        for (const char* none : {"0", ".", "-", "_", "·", "０"}) {
          expect_example({example(dot, none, between, line_end)});
        }
      }
      // A last tab may be one more empty column here, so only the dots are compared.
      for (const std::string& text :
           {example("O", "X", between, line_end), example("o", "x", between, line_end)}) {
        EXPECT_EQ(read_drawings(text).only().dots, read_picture(kExample).dots) << text;
      }
    }
  }
}

TEST(DrawingReader, ReadsABoardOnOneLine) {
  expect_example({kExample, "0111/1011/1110/1000/\n", "0111 1011 1110 1000", "0111,1011,1110,1000",
                  "0111; 1011; 1110; 1000", "0,1,1,1;1,0,1,1;1,1,1,0;1,0,0,0",
                  "0 1 1 1 / 1 0 1 1 / 1 1 1 0 / 1 0 0 0", "\"0111/1011/1110/1000\""});
  for (const char* row : {"0111", "0111/", "0 1 1 1", ",1,1,1", "\t1\t1\t1\n", "[0, 1, 1, 1]"}) {
    EXPECT_EQ(read(row), "0111/") << row;
  }
}

TEST(DrawingReader, ReadsArraysWithTheirDeclarations) {
  expect_example({
      "Integer[][] ints = {{0, 1, 1, 1}, {1, 0, 1, 1}, {1, 1, 1, 0}, {1, 0, 0, 0}};",
      "int[][] b1 = new int[][] {\n{0,1,1,1}, // {x}\n{1,0,1,1},\n{1,1,1,0},\n{1,0,0,0},\n};\n",
      "/* 1: dot */\nint b[4][4] =\n{\n{0,1,1,1},{1,0,1,1},\n{1,1,\n1,0},{1,0,0,0}};",
      "std::array<std::array<int, 4>, 4> b{{{0,1,1,1},{1,0,1,1},{1,1,1,0},{1,0,0,0}}};",
      "int b[16] = {0,1,1,1,\n1,0,1,1,\n1,1,1,0,\n1,0,0,0};",
      "[[0,1,1,1],[1,0,1,1],[1,1,1,0],[1,0,0,0]]",
      R"({"name": "level 1", "board": [[0,1,1,1],[1,0,1,1],[1,1,1,0],[1,0,0,0]], "moves": 10})",
      "{\n\"id\": 1,\n\"b\": [\n\".ooo\",\n\"o.oo\",\n\"ooo.\",\n\"o...\"],\n\"no\": 0\n}",
      "[\n[\n0,\n1,\n1,\n1\n],[1,0,1,1],[1,1,1,0],[1,0,0,0]]",
      "board = [  # start\n [0, 1, 1, 1],\n [1, 0, 1, 1],\n [1, 1, 1, 0],\n [1, 0, 0, 0],\n]",
      "b = ((0,1,1,1), (1,0,1,1), (1,1,1,0), (1,0,0,0))",
      "np.array([[0., 1., 1., 1.], [1, 0, 1, 1], [1, 1, 1, 0], [1, 0, 0, 0]], dtype=np.int8)",
      "[[0 1 1 1]\n [1 0 1 1]\n [1 1 1 0]\n [1 0 0 0]]",
      "[[false,true,true,true],[True,False,True,True],['o','o','o','.'],[1,0,0,0]]",
      "[0, 1, 1, 1]\n[1, 0, 1, 1]\n[1, 1, 1, 0]\n[1, 0, 0, 0]\n",
      "B = [0 1 1 1; 1 0 1 1; 1 1 1 0; 1 0 0 0];",
  });
  EXPECT_EQ(read("[[1],\n\n[1]]"), "1/1");
}

TEST(DrawingReader, ReadsSpreadsheetExports) {
  for (const char* between : {",", ";", "\t"}) {
    expect_example({example("1", "", between), example("\"o\"", "\"\"", between, "\r\n"),
                    example("1.0", "0.0", between), example("1", " ", between),
                    "sep=" + (between + ("\n" + example("1", "0", between)))});
  }
  expect_example({example("1", "0", ",", ",\n"), example("1", "0", "", ",\n")});
  EXPECT_EQ(read(",,\n,,1\n,,\n,1,\n"), "000/001/000/010");
  EXPECT_EQ(read("\t\t\n\t\t1\n\t\t\n\t1\t\n"), "000/001/000/010");
  EXPECT_EQ(read("sep=,\n,\n1,1\n"), "00/11");
  EXPECT_EQ(read("1,\n\n1,\n"), "1/1");
  EXPECT_EQ(read("1,,\n1,1,\n1,1,1\n"), "100/110/111");
  EXPECT_EQ(read("1\n\"\"\n1\n"), "1/0/1");
}

TEST(DrawingReader, ReadsEveryEncoding) {
  const std::u16string text = u"\ufeffLevel 😀\r\n·●●●\r\n●·●●\r\n●●●·\r\n●···\r\n";
  expect_example({"\xef\xbb\xbf" + example("1", "0"), utf16(text, false), utf16(text, true),

                  example("1", "0") + "\x1a", example("\x1b[1;33mo\x1b[0m", ".")});
  EXPECT_THAT(read_drawings(utf16(text, true)).notes, ElementsAre(EndsWith("'Level 😀'")));
}

TEST(DrawingReader, SaysToSaveOtherBytesAsUtf8) {
  for (const std::string& text :
       {utf16(u"01\n11\n", false), utf16(u"01\n11\n", true), example("o", "\xb7")})
    EXPECT_THAT(read(text), AllOf(HasSubstr("line 1"), HasSubstr("save it as UTF-8")));
  const std::u16string lone_surrogate =
      u"\ufeffMine\n" + std::u16string(1, 0xd83d) + u" x\n01\n11\n";
  for (const bool big_endian : {false, true})
    EXPECT_EQ(read(utf16(lone_surrogate, big_endian)),
              "line 2: this is not UTF-16: save it as UTF-8");
}

TEST(DrawingReader, IgnoresIndentationAndFences) {
  expect_example({"\n\n  0111\n  1011\n  1110\n  1000",
                  "\t0 1 1 1\n\t1 0 1 1\n\t1 1 1 0\n\t1 0 0 0",
                  "0111\n    1011\n    1110\n    1000", "```\n" + example("o", ".") + "```\n"});
}

TEST(DrawingReader, SkipsATitleAndSaysSo) {
  for (const std::string title : {"Level 10", "# start", "Board (0/1) [1, 1]", "4x4"}) {
    const Reading reading = read_drawings("\n" + title + "\n\n" + example("1", "0", " "));
    EXPECT_EQ(picture(reading.only()), kExample);
    EXPECT_THAT(reading.notes, ElementsAre("line 2: skipped the title '" + title + "'"));
  }
  expect_example({"Level 3,,,\n" + example("1", "", ","),
                  ",,,\nLevel 3,,,\n,,,\n" + example("1", "0", ",") + ",,,\n,,,\n"});
  EXPECT_THAT(read_drawings("Level [1]\n[[1,0],[0,1]]").notes, ElementsAre(HasSubstr("Level [1]")));
  EXPECT_THAT(read_drawings(example("1", "0")).notes, IsEmpty());
}

TEST(DrawingReader, ReadsTriangles) {
  for (const char* text :
       {"1\n01\n111\n", "  o\n . o\no o o\n", "1/01/111", "1,\n0,1,\n1,1,1",
        "{{1}, {0, 1}, {1, 1, 1}}", "1\n,1\n1,1,1", "1 move to win\n1\n01\n111\n"}) {
    EXPECT_EQ(read(text), "1/01/111") << text;
  }
  EXPECT_EQ(read("-\noo\n---\n"), "0/11/000");
  EXPECT_EQ(read_drawings(" o\no o").only().lattice, Lattice::triangular);
  EXPECT_EQ(read_drawings("10\n11").only().lattice, Lattice::square);
}

TEST(DrawingReader, ReadsMarks) {
  for (const char* text : {"X.O\n.X.\n...\n", "Game 1\nx - o\n- x -\n- - -", "X,,O\n,X,\n,,\n",
                           R"([["X"," ","O"],["","X",null],[".",".","."]])"}) {
    EXPECT_EQ(read(text, Family::mnk), "X.O/.X./...") << text;
  }
}

TEST(DrawingReader, RefusesWhatIsAmbiguousByLineAndCause) {
  const struct {
    const char *text, *line, *cause;
  } refusals[] = {
      {"0111\n101\n1110\n", "line 2:", "row 2 has 3 cells, but row 1 has 4"},
      {"Title\n011\n1011\n1110\n", "line 2:", "ragged"},
      {"1\n11\n1111\n", "line 3:", "triangle has 3"},
      {"111\n11\n1\n", "line 1:", "ragged"},
      {",1,1,1\n1,,1\n1,1,1,\n", "line 2:", "ragged"},
      {"0111\r\n\r\n1021\r\n", "line 3:", "unknown character '2'"},
      {"01l1\n1011\n1110\n", "line 1:", "unknown character 'l'"},
      {"0122\n1011\n1110\n", "line 1:", "unknown character '2'"},
      {"#REF!,1,1\n1,0,1\n", "line 1:", "unknown character '#'"},
      {R"([["n/a", 1], [1, 0]])", "line 1:", "unknown character 'n'"},
      {"●●\n●◆\n", "line 2:", "'◆' U+25C6"},
      {"11\n11\nthe end\n", "line 3:", "unknown character"},
      {"-----\n0111\n1011\n", "line 1:", "ragged"},
      {"xx\nx.\n", "line 2:", "is 'x' a dot or a crossed one?"},
      {"X.O\n.X.\n", "line 1:", "is 'X' a dot or a crossed one?"},
      {"xx\nxx\n", "line 1:", "is 'x' a dot or a crossed one?"},
      {"00\n0.\n", "line 2:", "is '0' a dot or none?"},
      {"10\nO1\n", "line 2:", "a dot or a zero?"},
      {"●o\no●\n", "line 1:", "are both dots?"},
      {"oo\n oo\n", "line 2:", "unevenly spaced"},
      {"o o\no   o\n", "line 2:", "unevenly spaced"},
      {"ooo\noo\nooo\n", "line 2:", "ragged"},
      {"1,1\n10,1\n", "line 2:", "'10' is not one cell"},
      {"01 11\n10 11\n", "line 1:", "'01' is not one cell"},
      {"1\n\n1\n", "line 2:", "could be an empty cell"},
      {"b = {{0, 1},\n{1, 2}}", "line 2:", "unknown character '2'"},
      {"b = {{a, 1},\n{1, 0}}", "line 1:", "unknown character 'a'"},
      {"\n{{0, 1},\n{1, 0}", "line 2:", "never closed"},
      {"[[0, 1],\n[1, 0}]", "line 2:", "closes nothing"},
      {"[[0, 1], [1, , 0]]", "line 1:", "missing between two commas"},
      {"[[0, 1], []]", "line 1:", "empty"},
      {"[[0, 1], 1]", "line 1:", "both cells and arrays"},
      {"[[0, 10], [1, 0]]", "line 1:", "'10' is not one cell"},
      {"[[[0, 1]],\n[[1, 0]]]", "line 2:", "a second board"},
      {"a = [[0, 1]]\nb = [[1, 0]]", "line 2:", "second array"},
      {"01\n[[1, 0]]", "line 1:", "outside the array"},
      {"int b[2][2] = {0, 1, 1, 0};", "line 1:", "declared with rows"},
      {"  a b\n1 o o\n3 o o\n", "line 3:", "'3' in column 1"},
      {"  a b\n1 o o\n2 o\n", "line 3:", "ragged"},
      {"  a b\n1 o o\n2 o ?\n", "line 3:", "unknown character"},
      {"  a b\n1 o o\n  o o\n", "line 2:", "ambiguous"},
  };
  for (const auto& refusal : refusals) {
    EXPECT_THAT(read(refusal.text), AllOf(HasSubstr(refusal.line), HasSubstr(refusal.cause)))
        << refusal.text;
  }
  for (const char* text : {"", "\n \n", "only a title\n"}) {
    EXPECT_THAT(read(text), HasSubstr("there is no board"));
  }
}

TEST(DrawingReader, TakesOneMegabyteAndNoMore) {
  const std::string text =
      repeat(std::string(999, '0') + "\n", 999) + std::string(998, '0') + "1\n";
  ASSERT_EQ(text.size(), kMaxDrawingBytes);
  EXPECT_THAT(read_drawings(text).only().dots, ElementsAre(Cell{998, 999}));
  EXPECT_THAT(read(text + "\n"), HasSubstr("over 1 MB"));
  EXPECT_THAT([] { read_drawing_file("/dev/zero"); }, Refuses(HasSubstr("1 MB")));
}

// Each of these would run for hours in a reader that went over its input again and again.
TEST(DrawingReader, GetsThroughRepetitiveInput) {
  for (const std::string piece :
       {"[", "(", "[1]z", "/*z", "a\n", "\x1b[", "\"z", "+-\n", "z|\n", "1 z\n"}) {
    EXPECT_THAT([&] { read_drawings(repeat(piece, kMaxDrawingBytes / piece.size())); }, Refuses())
        << piece;
  }
  EXPECT_LT(read_drawings(repeat("title\n", 100'000) + "1").notes.size(), 20U);
}

TEST(DrawingReader, NamesTheFile) {
  const test::Sandbox box;
  test::write_file(box.path("bad.txt"), "11\n1?\n");
  EXPECT_THAT([&] { read_drawing_file(box.path("bad.txt")); },
              Refuses(HasSubstr("bad.txt, line 2: ")));
  for (const char* name : {"missing.txt", ""}) {
    EXPECT_THAT([&] { read_drawing_file(box.path(name)); }, Fails(HasSubstr("cannot read")));
  }
}

}  // namespace
}  // namespace crossdot
