// Boards, rules, moves, symmetries and names.
#include "game/game.h"

#include <gmock/gmock.h>

#include "cli/commands.h"
#include "support/failures.h"
#include "support/games.h"
#include "system/error.h"

namespace crossdot::test {
namespace {

using testing::ElementsAre;

Game with_directions(const std::string& board, const std::string& directions) {
  RuleOptions options;
  options.directions = directions;
  return resolve_game(board, options);
}

Game on_cells(std::vector<Cell> cells, const std::string& preset,
              Lattice lattice = Lattice::square) {
  RuleOptions options;
  options.game = preset;
  return make_game({"shape", lattice, std::move(cells)}, resolve_rules(options, lattice));
}

TEST(Moves, AreCountedAsOthersCountThem) {
  EXPECT_EQ(game_of("6x6").masks.size(), 326);
  EXPECT_EQ(game_of("6x6", "tactix").masks.size(), 216);
  EXPECT_EQ(game_of("tri8", "triangular-nim").masks.size(), 288);
  EXPECT_EQ(game_of("16x1", "nim").masks.size(), 65535);
  EXPECT_THAT([&] { game_of("17x1", "nim"); }, Refuses());
  EXPECT_EQ(game_of("3x3", "tic-tac-toe").masks.size(), 8);
}

TEST(Moves, StopAtAHoleUnlessThereAreGaps) {
  const std::vector<Cell> cells{{0, 0}, {1, 0}, {3, 0}};
  EXPECT_THAT(on_cells(cells, "tactix").masks, ElementsAre(1, 2, 3, 4));
  EXPECT_THAT(on_cells(cells, "nim").masks, ElementsAre(1, 2, 3, 4, 5, 6, 7));
}

TEST(Symmetries, AreFoundFromTheCellsAndTheMoves) {
  EXPECT_EQ(game_of("4x4").symmetries.size(), 8);
  EXPECT_EQ(game_of("5x4").symmetries.size(), 4);
  EXPECT_EQ(game_of("9x1").symmetries.size(), 2);
  EXPECT_EQ(game_of("1x1").symmetries.size(), 1);
  EXPECT_EQ(game_of("tri5").symmetries.size(), 6);
  EXPECT_EQ(with_directions("4x4", "hd").symmetries.size(), 2);
  EXPECT_EQ(with_directions("4x4", "h").symmetries.size(), 4);
  EXPECT_EQ(on_cells({{0, 0}, {0, 1}, {0, 2}, {1, 2}}, "tactix").symmetries.size(), 1);
  const std::vector<Cell> hexagon{{0, 0}, {1, 0}, {0, 1}, {1, 1}, {2, 1}, {1, 2}, {2, 2}};
  EXPECT_EQ(on_cells(hexagon, "triangular-nim", Lattice::triangular).symmetries.size(), 12);
}

TEST(Names, SayWhatDiffersFromThePreset) {
  const auto name = [](const Game& game) { return table_name(game.board, game.rules); };
  EXPECT_EQ(name(game_of("5x5")), "5x5.cdtb");
  EXPECT_EQ(name(game_of("tri5")), "tri5.cdtb");
  EXPECT_EQ(name(game_of("nimbi", "nimbi")), "nimbi.cdtb");
  EXPECT_EQ(name(game_of("4x4", "cram", true)), "4x4-cram-normal.cdtb");
  EXPECT_EQ(name(with_directions("4x4", "avdh")), "4x4.cdtb");
  const Game custom = resolve_game("4x4", {"juvavum", "dh", 2, 3, {}, false, true});
  EXPECT_EQ(name(custom), "4x4-juvavum-normal-hd-min2-max3-nogaps.cdtb");
  EXPECT_EQ(rule_arguments(custom.rules, Lattice::square),
            " --game juvavum --normal --directions hd --min-run 2 --max-run 3 --no-gaps");
}

}  // namespace
}  // namespace crossdot::test
