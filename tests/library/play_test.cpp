// The calls of play.h, through play.hpp.
#include <bit>
#include <random>
#include <set>

#include "tables.h"

namespace crossdot::test {
namespace {

using Ranked = std::vector<std::tuple<uint64_t, uint64_t, int, int, int>>;

Ranked ranked(const Table& table, uint64_t position) {
  Ranked all;
  for (const crossdot_move& move : table.moves(position))
    all.emplace_back(move.mask, move.position, move.outcome, move.distance, move.grundy);
  return all;
}

void expect_same_play(const Table& one, const Table& other) {
  ASSERT_EQ(start(one), start(other));
  std::mt19937_64 random(1);
  for (int i = 0; i < 100; ++i) {
    const uint64_t position = (random() & start(one)) | 1;
    ASSERT_EQ(ranked(one, position), ranked(other, position));
    ASSERT_EQ(one.best_move(position).value_or(crossdot_move{}).mask,
              other.best_move(position).value_or(crossdot_move{}).mask);
    ASSERT_EQ(position_name(one, position), position_name(other, position));
  }
  EXPECT_EQ(puzzles(one, 5), puzzles(other, 5));
}

TEST(NoTable, PlaysAsTheTableDoes) { expect_same_play(open_game(nullptr, "4x4"), shipped("4x4")); }

TEST(NoTable, TicTacToeHasTheTablesValuesAndRefusals) {
  const Table solved = open_game("tic-tac-toe"), stored = shipped("3x3-tic-tac-toe");
  int reachable = 0;
  for (uint64_t marks = 0; marks < 1 << 18; ++marks) {
    const uint64_t xs = marks & 511, os = marks >> 9, position = xs | os << 32;
    if ((xs & os) != 0 && xs != os) continue;
    crossdot_value one{sizeof one, 0, 0, 0}, other = one;
    ASSERT_EQ(crossdot_probe_value(solved.get(), position, &one),
              crossdot_probe_value(stored.get(), position, &other));
    ASSERT_EQ(std::tie(one.outcome, one.distance), std::tie(other.outcome, other.distance));
    reachable += one.outcome != 0 ? 1 : 0;
  }
  EXPECT_EQ(reachable, 5478);
  EXPECT_EQ(ranked(solved, 1), ranked(stored, 1));
  size_t count = 0;
  EXPECT_EQ(crossdot_read_block(solved.get(), 0, nullptr, 0, &count), CROSSDOT_NOT_FULL);
}

TEST(NoTable, TakesRulesAndADrawnBoard) {
  crossdot_rules rules{};
  rules.game = "nim";
  rules.board = "o....\nooo..\nooooo";
  rules.normal_play = 1;
  rules.value_kind = CROSSDOT_VALUE_GRUNDY;
  const Table nim = open_game(rules);
  EXPECT_EQ(nim.probe_value(start(nim)).grundy, 1 ^ 3 ^ 5);
  rules.gaps = -1;
  rules.max_run = 1;
  rules.value_kind = CROSSDOT_VALUE_DISTANCE;
  EXPECT_EQ(open_game(rules).probe_value(start(nim)).distance, 9);
}

TEST(NoTable, SaysWhyAGameIsRefused) {
  const auto open = [](const char* game, const char* board) {
    return refusal_of([&] { open_game(game, board); });
  };
  EXPECT_TRUE(says(open("chess", "4x4"), CROSSDOT_BAD_ARGUMENT, "unknown game 'chess'"));
  EXPECT_TRUE(says(open("\xff\n", "4x4"), CROSSDOT_BAD_ARGUMENT, "game '\uFFFD\uFFFD'"));
  EXPECT_TRUE(says(open("cram", nullptr), CROSSDOT_BAD_ARGUMENT, "needs a board"));
  EXPECT_TRUE(says(open("cram", "big"), CROSSDOT_BAD_ARGUMENT, "'big' is not a board"));
  EXPECT_TRUE(says(open("cram", "../.."), CROSSDOT_BAD_ARGUMENT, "has 0 dots"));
  EXPECT_TRUE(says(open("tic-tac-toe", "5x5"), CROSSDOT_TOO_LARGE, "at most 16"));
}

Table own_game(const char* pieces, const char* move_list, const char* board = "4x3") {
  crossdot_rules rules{};
  rules.board = board;
  rules.pieces = pieces;
  rules.move_list = move_list;
  return open_game(rules);
}

TEST(NoTable, TakesPiecesOrAListOfMoves) {
  const Table corner(CROSSDOT_SOURCE_DIR "/tests/tables/v1-4x3-corner.cdtb");
  for (const char* text : {"oo/o.", "o\noo", "\r\n.o\r\noo\r\n\r\n...\r\n.oo\r\n.o.\r\n"})
    expect_same_play(own_game(text, nullptr), corner);
  EXPECT_EQ(legal_moves(own_game("o\n\noo", nullptr, "2x1"), 3), (std::vector<uint64_t>{1, 2, 3}));
  EXPECT_EQ(legal_moves(own_game(nullptr, "C1-a1\r\n\nb2+a1\na1+b2"), 0xfff),
            (std::vector<uint64_t>{0x7, 0x21}));
}

TEST(NoTable, MalformedPiecesAndMovesNameTheirLine) {
  const std::tuple<const char*, const char*, const char*> cases[] = {
      {"oo\n\noq\noo", nullptr, "pieces, line 3: 'q'"},
      {"oo\n\n\nooooo", nullptr, "pieces, line 4: this piece fits nowhere"},
      {"\n", nullptr, "empty"},
      {nullptr, "a1\nb1+", "move-list, line 2"},
      {nullptr, "a1\n\ne1", "line 3: e1 is not a cell"},
      {"o", "a1", "not both"}};
  for (const auto& each : cases) {
    EXPECT_TRUE(says(refusal_of([&] { own_game(std::get<0>(each), std::get<1>(each)); }),
                     CROSSDOT_BAD_ARGUMENT, std::get<2>(each)));
  }
}

TEST(NoTable, TakesTheStructsOfTheLastRelease) {
  crossdot_rules rules{
      offsetof(crossdot_rules, pieces), "tactix", "3x2", {}, 0, 0, 0, 0, 0, 0, "?", "?"};
  const crossdot_options options{offsetof(crossdot_options, effort), 0, 0, 0, 1};
  crossdot_table* opened = nullptr;
  ASSERT_EQ(crossdot_open_game(&rules, &options, &opened, nullptr), CROSSDOT_OK);
  const Table table(opened);
  const crossdot_puzzle_options wish{
      offsetof(crossdot_puzzle_options, difficulty), 1, 0, 0, 0, "?", 0};
  uint64_t position = 0;
  size_t count = 0;
  EXPECT_EQ(crossdot_puzzles(opened, &wish, &position, 1, &count, nullptr, nullptr, nullptr),
            CROSSDOT_OK);
  EXPECT_EQ(count, 1U);
}

TEST(LargeBoards, AreRefereedWithoutValuesAndAnsweredLateInTheGame) {
  crossdot_rules rules{};
  rules.board = "8x8";
  crossdot_options options{};
  options.effort = 1000;
  const Table table = open_game(rules, options), small = shipped("4x4");
  EXPECT_EQ(legal_moves(table, start(table)).size(), 64U + 2 * 8 * 28 + 2 * 140);
  EXPECT_EQ(result(table, start(table)), std::nullopt);
  EXPECT_EQ(result(table, 0), CROSSDOT_WIN);
  const crossdot_move move = parse_move(table, start(table), "a1-h1");
  EXPECT_EQ(std::pair(move.position, move.outcome), std::pair(~uint64_t{0xff}, 0));

  crossdot_outcome outcome = 0;
  crossdot_move best = move;
  EXPECT_EQ(crossdot_probe(table.get(), move.position, &outcome), CROSSDOT_UNKNOWN);
  EXPECT_EQ(crossdot_probe_batch(table.get(), &move.position, 1, &outcome), CROSSDOT_UNKNOWN);
  EXPECT_EQ(crossdot_best_move(table.get(), move.position, &best), CROSSDOT_UNKNOWN);
  EXPECT_EQ(table.moves(move.position).at(0).outcome, 0);
  for (const char* picture : {"0111/1011/1110/1000", "0011/0011/1110/1000"}) {
    EXPECT_EQ(table.probe(parse_position(table, picture) << 36),
              small.probe(parse_position(small, picture)));
  }
}

TEST(Smaller, PlaysAsItsOwnGameAndOutlivesTheLarger) {
  for (const char* board : {"3x4", "0111/1011/1110/1000", "1111/"})
    expect_same_play(open_smaller(shipped("5x5"), board), open_game(nullptr, board));
  const Table wide = open_smaller(shipped("5x5"), "5x3");
  expect_same_play(open_smaller(wide, "2x5"), open_game(nullptr, "2x5"));
  EXPECT_TRUE(says(refusal_of([&] { open_smaller(wide, "4x4"); }), CROSSDOT_TOO_LARGE, "in 5x3"));
  EXPECT_TRUE(says(refusal_of([&] { open_smaller(wide, "tri3"); }), CROSSDOT_TOO_LARGE, "tri3"));
  EXPECT_TRUE(says(refusal_of([] { open_smaller(open_game("tic-tac-toe"), "2x2"); }),
                   CROSSDOT_BAD_ARGUMENT, "k in a row"));
}

TEST(Positions, AreReadAsPeopleTypeThem) {
  const Table table = shipped("4x4"), marks = open_game("tic-tac-toe");
  for (const char* text : {"6110", " 0X17DE\n", "0111/1011/1110/1000", "XOOO/OXOO/OOOX/OXXX",
                           "\n . o o o\r\n o . o o\r\n o o o .\r\n o . . .\r\n",
                           "·●●● / ●·●● / ●●●· / ●···", ".oooo.ooooo.o..."})
    EXPECT_EQ(parse_position(table, text), 0x17deU) << text;
  EXPECT_EQ(position_name(table, 0x17de), "0111/1011/1110/1000");
  EXPECT_EQ(position_name(marks, parse_position(marks, "x.o\n.X.\n...")), "X.O/.X./...");
  EXPECT_EQ(parse_position(open_game(nullptr, "tri3"), "  o\n o .\no o o"), 0b111011U);
  EXPECT_TRUE(says(refusal_of([&] { parse_position(marks, "XX./.../..."); }), CROSSDOT_UNREACHABLE,
                   "2 X and 0 O"));

  const std::pair<const char*, const char*> refused[] = {
      {"", "empty"},         {"-1", "negative"},    {"0x10000", "outside"}, {"11111/", "e1"},
      {"111/11", "row 2"},   {"oo \n oo", "row 2"}, {"X./.X", "a1"},        {"oq/oo", "'q'"},
      {"o\xc3/oo", "UTF-8"}, {"/", "no cell"},      {"o o\nooo", "row 2"}};
  for (const auto& each : refused) {
    EXPECT_TRUE(says(refusal_of([&] { parse_position(table, each.first); }), CROSSDOT_BAD_POSITION,
                     each.second));
  }
}

TEST(Moves, AreReadAsPeopleTypeThem) {
  const Table table = shipped("4x4");
  for (const char* text : {"b1-a2", "A2-B1", " a2 b1\n", "a2+b1"})
    EXPECT_EQ(parse_move(table, 0x17de, text).position, 0x17ccU) << text;
  EXPECT_EQ(move_name(table, 0x12), "b1-a2");
  EXPECT_EQ(parse_move(open_game("tic-tac-toe"), 1, "2 3").position, 1 | uint64_t{0x80} << 32);
}

TEST(Moves, ExactlyTheLegalMasksPass) {
  const Table table = open_game("juvavum", "3x3");
  const uint64_t position = 0b101111011;
  std::set<std::pair<uint64_t, int>> legal, passed;
  for (const crossdot_move& move : table.moves(position)) legal.emplace(move.mask, move.outcome);
  for (uint64_t mask = 0; mask < 1024; ++mask) {
    const Refusal refusal =
        refusal_of([&] { passed.emplace(mask, check_move(table, position, mask).outcome); });
    EXPECT_EQ(refusal.status() == CROSSDOT_ILLEGAL_MOVE, refusal.reason() != CROSSDOT_REASON_NONE);
  }
  EXPECT_EQ(passed, legal);
}

TEST(Moves, AnIllegalOneHasAReasonAndNamesItsCell) {
  struct Case {
    const char *game, *board;
    uint64_t position;
    const char* text;
    crossdot_reason reason;
    const char* words;
    int column = -1, row = -1;
  };
  const Case cases[] = {
      {nullptr, "3x3", 5, "a1-c1", CROSSDOT_REASON_TAKEN, "b1 is already crossed out", 1, 0},
      {nullptr, "3x3", 5, "d2", CROSSDOT_REASON_OUTSIDE, "d2 is outside", 3, 1},
      {nullptr, "3x3", 5, "a1+c1", CROSSDOT_REASON_GAP, "has a gap"},
      {nullptr, "3x3", 511, "a1-b3", CROSSDOT_REASON_NOT_IN_LINE, "a1 and b3"},
      {nullptr, "3x3", 511, "a1-", CROSSDOT_REASON_NOT_A_MOVE, "is not a move"},
      {nullptr, "3x3", 511, "\xff", CROSSDOT_REASON_NOT_A_MOVE, "'\uFFFD' is not a move"},
      {"nimbi", nullptr, 1, "a1", CROSSDOT_REASON_HOLE, "a1 is a hole", 0, 0},
      {"cram", "3x3", 511, "a1-b2", CROSSDOT_REASON_NOT_IN_LINE, "not along a row or a column"},
      {"cram", "3x3", 511, "a1", CROSSDOT_REASON_LENGTH, "exactly 2 dots"},
      {"cram", "3x3", 5, "a1", CROSSDOT_REASON_GAME_OVER, "over"},
      {"tic-tac-toe", nullptr, 1, "A1", CROSSDOT_REASON_TAKEN, "occupied by X", 0, 0},
      {"tic-tac-toe", nullptr, 0x1800000007, "c3", CROSSDOT_REASON_GAME_OVER, "over"}};
  for (const Case& each : cases) {
    const Refusal refusal =
        refusal_of([&] { parse_move(open_game(each.game, each.board), each.position, each.text); });
    EXPECT_TRUE(says(refusal, CROSSDOT_ILLEGAL_MOVE, each.words));
    EXPECT_EQ(std::tuple(refusal.reason(), refusal.column(), refusal.row()),
              std::tuple(each.reason, each.column, each.row))
        << each.text;
  }
}

TEST(Results, AreForThePlayerWhoseTurnItWouldBe) {
  const Table dots = shipped("4x4"), marks = open_game("tic-tac-toe");
  EXPECT_EQ(result(dots, 1), std::nullopt);
  EXPECT_EQ(result(dots, 0), CROSSDOT_WIN);
  EXPECT_EQ(result(marks, parse_position(marks, "XXX/OO./...")), CROSSDOT_LOSS);
  EXPECT_EQ(result(marks, parse_position(marks, "XOX/XOO/OXX")), CROSSDOT_DRAW);
}

TEST(Puzzles, HaveOneWinningMoveAndCanBeCancelled) {
  const Table table = shipped("4x4");
  crossdot_puzzle_options options{sizeof options, 7, 9, 0, 1, nullptr, 0};
  std::vector<uint64_t> found = puzzles(table, 20, options);
  ASSERT_EQ(found.size(), 20U);
  for (const uint64_t position : found) {
    EXPECT_EQ(std::popcount(position), 9);
    EXPECT_EQ(table.moves(position)[0].outcome, CROSSDOT_WIN);
    EXPECT_EQ(table.moves(position)[1].outcome, CROSSDOT_LOSS);
  }
  size_t count = 0;
  const auto stop = [](void*, uint64_t, uint64_t) { return 1; };
  EXPECT_EQ(
      crossdot_puzzles(table.get(), &options, found.data(), 20, &count, stop, nullptr, nullptr),
      CROSSDOT_CANCELLED);
  options.dots = 17;
  EXPECT_TRUE(puzzles(table, 1, options).empty());
  options.distance = 2;
  EXPECT_TRUE(says(refusal_of([&] { puzzles(table, 1, options); }), CROSSDOT_BAD_ARGUMENT,
                   "has distances"));
}

TEST(BadInput, IsAStatus) {
  const Table owner = shipped("4x4");
  const crossdot_table* table = owner.get();
  crossdot_table* opened = nullptr;
  crossdot_move move{sizeof move, 0, 0, 0, 0, 0}, unsized{};
  crossdot_computer computer{sizeof computer, "easy", 0, 0}, no_level{sizeof computer, {}, 0, 0},
      unknown{sizeof computer, "expert", 0, 0}, blind{sizeof computer, "0", 0, 0};
  crossdot_puzzle_options options{sizeof options, 0, 0, 0, 0, nullptr, 0},
      negative{sizeof options, 0, -1, 0, 0, nullptr, 0};
  crossdot_rules rules{sizeof rules, nullptr, "2x2", nullptr, 0, 0, 0, 0, 0, 3, nullptr, nullptr};
  crossdot_refusal no_size{};
  const std::string huge(1 << 20, 'a');
  uint64_t position = 0;
  size_t count = 0;
  int outcome = 0;
  const crossdot_status statuses[] = {
      crossdot_open_game(nullptr, nullptr, &opened, nullptr),
      crossdot_open_game(&rules, nullptr, nullptr, nullptr),
      crossdot_open_game(&rules, nullptr, &opened, nullptr),
      crossdot_open_smaller(nullptr, "2x2", &opened, nullptr),
      crossdot_open_smaller(table, nullptr, &opened, nullptr),
      crossdot_open_smaller(table, "2x2", nullptr, nullptr),
      crossdot_start(nullptr, &position),
      crossdot_start(table, nullptr),
      crossdot_legal_moves(nullptr, 0, nullptr, 0, &count),
      crossdot_legal_moves(table, 0, nullptr, 1, &count),
      crossdot_legal_moves(table, 0, nullptr, 0, nullptr),
      crossdot_result(nullptr, 0, &outcome),
      crossdot_result(table, 0, nullptr),
      crossdot_move_name(nullptr, 1, nullptr, 0, &count),
      crossdot_move_name(table, 1, nullptr, 9, &count),
      crossdot_move_name(table, 0, nullptr, 0, &count),
      crossdot_position_name(nullptr, 1, nullptr, 0, &count),
      crossdot_parse_position(nullptr, "1", &position, nullptr),
      crossdot_parse_position(table, nullptr, &position, nullptr),
      crossdot_parse_position(table, huge.c_str(), &position, nullptr),
      crossdot_parse_position(table, "1", nullptr, nullptr),
      crossdot_parse_move(nullptr, 1, "a1", &move, nullptr),
      crossdot_parse_move(table, 1, nullptr, &move, nullptr),
      crossdot_parse_move(table, 1, huge.c_str(), &move, nullptr),
      crossdot_parse_move(table, 1, "a1", &unsized, nullptr),
      crossdot_parse_move(table, 1, "a1", &move, &no_size),
      crossdot_check_move(nullptr, 1, 1, &move, nullptr),
      crossdot_check_move(table, 1, 1, nullptr, nullptr),
      crossdot_choose_move(nullptr, 1, &computer, &move, nullptr),
      crossdot_choose_move(table, 1, nullptr, &move, nullptr),
      crossdot_choose_move(table, 1, &computer, nullptr, nullptr),
      crossdot_choose_move(table, 1, &no_level, &move, nullptr),
      crossdot_choose_move(table, 1, &unknown, &move, nullptr),
      crossdot_choose_move(table, 1, &blind, &move, nullptr),
      crossdot_puzzles(nullptr, &options, &position, 1, &count, nullptr, nullptr, nullptr),
      crossdot_puzzles(table, nullptr, &position, 1, &count, nullptr, nullptr, nullptr),
      crossdot_puzzles(table, &negative, &position, 1, &count, nullptr, nullptr, nullptr),
      crossdot_puzzles(table, &options, nullptr, 1, &count, nullptr, nullptr, nullptr),
      crossdot_puzzles(table, &options, &position, 1, nullptr, nullptr, nullptr, nullptr)};
  for (size_t i = 0; i < std::size(statuses); ++i)
    EXPECT_EQ(statuses[i], CROSSDOT_BAD_ARGUMENT) << i;
  EXPECT_EQ(opened, nullptr);
  EXPECT_EQ(crossdot_parse_move(table, 1 << 16, "a1", &move, nullptr), CROSSDOT_BAD_POSITION);

  char name[7] = "??????";
  EXPECT_EQ(crossdot_move_name(table, 0x12, name, 5, &count), CROSSDOT_TOO_SMALL);
  EXPECT_EQ(count, 6U);
  EXPECT_STREQ(name, "??????");
  EXPECT_EQ(crossdot_move_name(table, 0x12, name, 6, nullptr), CROSSDOT_OK);
  EXPECT_STREQ(name, "b1-a2");
}

}  // namespace
}  // namespace crossdot::test
