// Drawn boards, and that they read back.
#include "cli/board_view.h"

#include <gmock/gmock.h>

#include <random>

#include "drawing/reader.h"
#include "game/notation.h"
#include "support/pictures.h"

namespace crossdot {
namespace {

using testing::Contains;
using testing::HasSubstr;

constexpr ViewStyle kStyles[] = {{false, false}, {true, false}, {false, true}, {true, true}};

void expect_read_back(const Drawing& drawing, const std::vector<Cell>& marked,
                      Family family = Family::dots) {
  for (const ViewStyle& style : kStyles) {
    const std::string text = draw_board(drawing, style, marked);
    EXPECT_EQ(read_drawings(text, family).only(), drawing) << text;
  }
}

TEST(BoardView, MarksAMoveWithoutColour) {
  EXPECT_EQ(draw_board(read_picture("0111/1011/1110/1000"), {}, parse_move("b1-a2")),
            "    a  b  c  d\n"
            " 1  . [o] o  o\n"
            " 2 [o] .  o  o\n"
            " 3  o  o  o  .\n"
            " 4  o  .  .  .\n");
  EXPECT_THAT(draw_board(read_picture("1/"), {true, true}, parse_move("a1")),
              HasSubstr("m[●]\x1b"));
}

TEST(BoardView, DrawsTrianglesAndHoles) {
  EXPECT_EQ(draw_board(drawing_of(find_board("nimbi").value(), Family::dots, 0xffe), {}),
            "    a  b  c  d  e\n"
            " 1  #\n"
            " 2  .  o\n"
            " 3  o  o  o\n"
            " 4  o  o  o  o\n"
            " 5  #  o  o  o  #\n");
}

TEST(BoardView, EveryShapeReadsBack) {
  std::mt19937_64 random(1);
  for (const char* name :
       {"1x1", "4x4", "64x1", "1x64", "30x2", "5x12", "tri2", "tri10", "nimbi"}) {
    const Board board = find_board(name).value();
    for (const Mask position : {Mask{0}, board.full(), Mask{random()}, Mask{random()}}) {
      expect_read_back(drawing_of(board, Family::dots, position), cells_of(board, random()));
    }
  }
  expect_read_back(read_picture("X.O/.X./...", Family::mnk), parse_move("b2"), Family::mnk);
}

TEST(BoardView, LeavesOutTheEmptyPartsOfAHugeDrawing) {
  for (const Lattice lattice : {Lattice::square, Lattice::triangular}) {
    const Drawing drawing{900, 900, lattice, {{30, 500}, {32, 501}, {800, 850}}, {}, {}, {}};
    EXPECT_LT(draw_board(drawing, {}).size(), 500U);
    expect_read_back(drawing, {{30, 500}});
  }
}

TEST(BoardView, APastedAnswerReadsAsItsFirstBoard) {
  const Drawing before = read_picture("0111/1011/1110/1000");
  for (const ViewStyle& style : kStyles) {
    const Reading reading = read_drawings(
        "$ tbprobe 0111/1011/1110/1000\nwin: the player to move wins\n\n" +
        draw_board(before, style, parse_move("b1-a2")) + "2 winning moves\nAfter it:\n" +
        draw_board(read_picture("0011/0011/1110/1000"), style) + "b1-a2 win\n");
    EXPECT_EQ(reading.only(), before);
    EXPECT_THAT(reading.notes, Contains(HasSubstr("second drawing")));
  }
}

}  // namespace
}  // namespace crossdot
