// Cells, moves and positions as words.
#include "game/notation.h"

#include <gmock/gmock.h>

#include "drawing/reader.h"
#include "support/failures.h"
#include "support/pictures.h"
#include "system/error.h"

namespace crossdot {
namespace {

using testing::HasSubstr;
using testing::Optional;

uint64_t parse_position(const std::string& word, const Board& board, Family family) {
  if (is_picture(word)) return position_on(board, family, read_picture(word, family));
  return parse_number_on(word, board, family);
}

uint64_t on_4x4(const std::string& word) {
  return parse_position(word, rectangle(4, 4), Family::dots);
}

uint64_t on_3x3(const std::string& word) {
  return parse_position(word, rectangle(3, 3), Family::mnk);
}

Game tic_tac_toe() {
  RuleOptions options;
  options.game = "tic-tac-toe";
  return resolve_game(std::nullopt, options);
}

TEST(Notation, NamesCellsLikeASpreadsheet) {
  EXPECT_EQ(cell_name({0, 0}), "a1");
  EXPECT_EQ(cell_name({25, 9}), "z10");
  EXPECT_EQ(cell_name({26, 0}), "aa1");
  EXPECT_EQ(cell_name({702, 0}), "aaa1");
  for (int column = 0; column < 800; ++column) {
    EXPECT_EQ(parse_cell(cell_name({column, 11})), (Cell{column, 11}));
  }
  for (const char* name : {"", "a", "1", "1a", "a1b", "a-1", "a99999999999", "zzzzzzzzzz1"}) {
    EXPECT_FALSE(parse_cell(name)) << name;
  }
}

TEST(Notation, NamesMovesLowestCellFirst) {
  const Board board = rectangle(4, 4);
  EXPECT_EQ(move_name(board, 0x2), "b1");
  EXPECT_EQ(move_name(board, 0x12), "b1-a2");
  EXPECT_EQ(move_name(board, 0x444), "c1-c3");
  EXPECT_EQ(move_name(board, 0xd), "a1+c1+d1");
  EXPECT_EQ(move_name({{100, 70}, {99, 69}}), "cv70-cw71");
}

TEST(Notation, ParsesMovesEitherEndFirstInAnyCase) {
  for (const char* text : {"c1-a3", "A3-C1", " a3 - c1 ", "b2+a3+c1"}) {
    EXPECT_EQ(parse_move(text), cells_of(rectangle(4, 4), 0x124)) << text;
  }
  for (const auto& refusal : {std::pair{"a1-b3", "not in one row"},
                              {"a1+a1", "a1 is named twice"},
                              {"a1-", "not a move"},
                              {"a1-a2-a3", "not a move"},
                              {"", "not a move"}}) {
    EXPECT_THAT([&] { parse_move(refusal.first); }, Refuses(HasSubstr(refusal.second)));
  }
}

TEST(Notation, ReadsEverySpellingOfAPosition) {
  for (const char* word : {"6110", "0x17de", "0X17DE", "0b1011111011110", "0111/1011/1110/1000",
                           ".ooo/o.oo/ooo./o.../", " 6110\r"}) {
    EXPECT_EQ(on_4x4(word), 0x17deU) << word;
  }
  EXPECT_EQ(on_4x4("0"), 0U);
  EXPECT_EQ(on_4x4("110"), 110U);
  EXPECT_EQ(on_4x4("0111/"), 0xeU);
  EXPECT_EQ(on_4x4("1/0/1"), 0x101U);
  EXPECT_EQ(parse_position("1/01/110", triangle(3), Family::dots), 0x1dU);
  EXPECT_EQ(parse_position("0xffffffffffffffff", rectangle(8, 8), Family::dots), ~uint64_t{0});
}

TEST(Notation, SaysWhatIsWrongWithAPosition) {
  for (const auto& refusal : {std::pair{"", "empty"},
                              {"-1", "negative"},
                              {"0x", "no digits"},
                              {"12abc", "'abc' is not part of a decimal number"},
                              {"0b12", "binary"},
                              {"18446744073709551616", "64 bits"},
                              {"0x10000", "outside board 4x4"},
                              {"o.oo", "a / between its rows"},
                              {"00001/", "e1 is not a cell"},
                              {"01//11", "row 2 is empty"},
                              {"011/11/111", "row 2 has 2 cells"},
                              {"ab/cd", "unknown character 'a'"},
                              {"1/11", "is a triangle"},
                              {"0111", "0b0111 for the number (a1 is its last digit) or 0111/ "},
                              {"1000000000000011", " or 1000/0000/0000/0011 "}}) {
    EXPECT_THAT([&] { on_4x4(refusal.first); }, Refuses(HasSubstr(refusal.second)));
  }
}

TEST(Notation, PicturesReadBack) {
  EXPECT_EQ(picture(rectangle(4, 4), Family::dots, 0x17de), "0111/1011/1110/1000");
  EXPECT_EQ(picture(rectangle(4, 1), Family::dots, 0xe), "0111/");
  for (const char* name : {"1x1", "1x5", "5x1", "3x2", "tri1", "tri3", "nimbi"}) {
    const Board board = find_board(name).value();
    for (Mask position = 0; position <= board.full(); ++position) {
      ASSERT_EQ(parse_position(picture(board, Family::dots, position), board, Family::dots),
                position);
    }
  }
}

TEST(Notation, ReadsMarksInAnyCase) {
  EXPECT_EQ(on_3x3("X.O/.X./..."), mnk_position(0x11, 0x4));
  EXPECT_EQ(on_3x3("x-o/-x-/___"), mnk_position(0x11, 0x4));
  EXPECT_EQ(on_3x3("0x400000011"), mnk_position(0x11, 0x4));
  EXPECT_EQ(picture(rectangle(3, 3), Family::mnk, on_3x3("x.o/.x./...")), "X.O/.X./...");
  EXPECT_THAT([] { on_3x3("X.O/.X."); }, Refuses(HasSubstr("is 3x2")));
  EXPECT_EQ(on_3x3("X.0/.X./..."), mnk_position(0x11, 0x4));
  EXPECT_THAT([] { on_3x3("X.*/.X./..."); }, Refuses(HasSubstr("not a mark")));
}

TEST(Notation, SaysWhyPlayCannotReachAPosition) {
  const Game game = tic_tac_toe();
  EXPECT_THAT(why_unreachable(game, on_3x3("XX./.../...")), Optional(HasSubstr("2 X and 0 O")));
  EXPECT_THAT(why_unreachable(game, on_3x3("XXX/OOO/...")), Optional(HasSubstr("both X and O")));
  EXPECT_THAT(why_unreachable(game, on_3x3("XXX/OO./O..")), Optional(HasSubstr("O has moved")));
  EXPECT_THAT(why_unreachable(game, mnk_position(1, 1)), Optional(HasSubstr("both on a1")));
  const Game wider = make_game(rectangle(4, 4), game.rules);
  EXPECT_THAT(
      why_unreachable(wider, parse_position("XXX./OO.O/XXX./OO..", wider.board, Family::mnk)),
      Optional(HasSubstr("no single last move")));
}

TEST(Notation, Finds5478ReachablePositionsOfTicTacToe) {
  const Game game = tic_tac_toe();
  int reachable = 0;
  for (Mask xs = 0; xs < 512; ++xs) {
    for (Mask os = 0; os < 512; ++os) {
      if ((xs & os) == 0 && !why_unreachable(game, mnk_position(xs, os))) ++reachable;
    }
  }
  EXPECT_EQ(reachable, 5478);
}

}  // namespace
}  // namespace crossdot
