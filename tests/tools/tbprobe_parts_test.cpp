// tbprobe's listing, puzzles and JSON, each against a plain twin.
#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "common/printable.h"
#include "solver/run_shards.h"
#include "tbprobe/json.h"
#include "tbprobe/list.h"
#include "tbprobe/puzzles.h"

namespace crossdot::test {
namespace {

Table solve(const std::string& board, const std::string& game, int block_cells = 16) {
  RuleOptions options;
  options.game = game;
  Settings settings;
  settings.max_block_cells = block_cells;
  return Table(generate_in_memory(resolve_game(board, options), settings));
}

std::vector<uint64_t> listed(const Table& table, crossdot_outcome outcome,
                             std::optional<int> dots) {
  std::vector<uint64_t> positions;
  list_positions(table, outcome, dots, [&](uint64_t position) { positions.push_back(position); });
  std::sort(positions.begin(), positions.end());
  return positions;
}

void expect_lists_equal_probes(const Table& table) {
  const int cells = table.info().cells;
  const Mask last_o = table.info().family == CROSSDOT_FAMILY_MNK ? low_bits(cells) : 0;
  for (const crossdot_outcome outcome : {CROSSDOT_WIN, CROSSDOT_LOSS, CROSSDOT_DRAW}) {
    std::vector<uint64_t> all;
    std::vector<std::vector<uint64_t>> by_dots(cells + 1);
    for (Mask o = 0; o <= last_o; ++o) {
      for (Mask x = 0; x <= low_bits(cells); ++x) {
        crossdot_outcome found = 0;
        if ((x & o) != 0 || crossdot_probe(table.handle(), x | o << 32, &found) != CROSSDOT_OK ||
            found != outcome) {
          continue;
        }
        all.push_back(x | o << 32);
        by_dots[std::popcount(x | o)].push_back(all.back());
      }
    }
    EXPECT_EQ(listed(table, outcome, std::nullopt), all);
    for (int dots = 0; dots <= cells; ++dots)
      EXPECT_EQ(listed(table, outcome, dots), by_dots[dots]);
  }
}

TEST(List, GivesEachPositionOnceForAnyBlockSize) {
  for (const auto& [board, game] : {std::pair{"1x1", "crossing-dot"},
                                    {"3x3", "crossing-dot"},
                                    {"4x3", "cram"},
                                    {"nimbi", "nimbi"}}) {
    for (const int block_cells : {4, 7, 16}) {
      SCOPED_TRACE(testing::Message() << board << ", blocks of " << block_cells);
      expect_lists_equal_probes(solve(board, game, block_cells));
    }
  }
}

TEST(List, GivesEachReachablePositionOfTicTacToeOnce) {
  expect_lists_equal_probes(solve("3x3", "tic-tac-toe"));
}

TEST(List, ReadsOnlyBlocksThatCanHoldSoManyDots) {
  Settings settings;
  settings.max_block_cells = 4;
  settings.page_cells = 0;
  format::Bytes bytes = generate_in_memory(resolve_game("4x4", {}), settings);
  // Few blocks have at most one dot, and they come first.
  std::fill_n(bytes.begin() + static_cast<ptrdiff_t>(bytes.size() / 10), 200, 0xAA);
  const Table damaged(bytes);
  EXPECT_EQ(listed(damaged, CROSSDOT_LOSS, 1).size(), 16);
  EXPECT_ANY_THROW(listed(damaged, CROSSDOT_LOSS, std::nullopt));
}

Mask smallest_image(const Game& game, Mask position) {
  Mask smallest = position;
  for (const Permutation& g : game.symmetries) smallest = std::min(smallest, permute(g, position));
  return smallest;
}

std::vector<Mask> puzzle_positions(const Table& table, const PuzzleWish& wish) {
  std::vector<Mask> positions;
  for (const Puzzle& puzzle : find_puzzles(table, wish, [](double) {})) {
    EXPECT_EQ(table.value(puzzle.position ^ puzzle.solution.mask).outcome, CROSSDOT_LOSS);
    positions.push_back(puzzle.position);
  }
  return positions;
}

TEST(Puzzles, AreEveryClassWithOneWinningMoveWhenTooManyAreAsked) {
  const Table table = solve("3x3", "crossing-dot");
  const Game game = table.game();
  for (int size = -1; size <= 9; ++size) {
    const std::optional<int> dots = size < 0 ? std::nullopt : std::optional(size);
    std::set<Mask> classes;
    for (Mask position = 0; position <= game.board.full(); ++position) {
      const auto winning = std::count_if(game.masks.begin(), game.masks.end(), [&](Mask move) {
        return contains(position, move) && table.value(position ^ move).outcome == CROSSDOT_LOSS;
      });
      if (winning == 1 && (size < 0 || std::popcount(position) == size)) {
        classes.insert(smallest_image(game, position));
      }
    }
    std::vector<Mask> found = puzzle_positions(table, {1000, dots, 5});
    for (Mask& position : found) position = smallest_image(game, position);
    EXPECT_THAT(found, testing::UnorderedElementsAreArray(classes)) << size;
  }
}

TEST(Puzzles, DependOnTheSeedAndNotOnHowTheTableIsStored) {
  const Table table = solve("4x4", "crossing-dot");
  const std::vector<Mask> first = puzzle_positions(table, {10, 9, 1});
  EXPECT_EQ(first.size(), 10);
  EXPECT_EQ(puzzle_positions(solve("4x4", "crossing-dot", 8), {10, 9, 1}), first);
  EXPECT_NE(puzzle_positions(table, {10, 9, 2}), first);
}

TEST(Json, EscapesAndCleansAnyText) {
  EXPECT_EQ(json_string("a\"b\\c"), R"("a\"b\\c")");
  EXPECT_EQ(printable("é●😀"), "é●😀");
  EXPECT_EQ(printable("a\n\x1B[\x7F"), "a\uFFFD\uFFFD[\uFFFD");
  for (const char* two_bad_bytes : {"\xC2\x9B", "\xC0\x80", "\xE2\x97", "\xFF\xFE"}) {
    EXPECT_EQ(printable(two_bad_bytes), "\uFFFD\uFFFD");
  }
  EXPECT_EQ(printable("\xED\xA0\x80"), "\uFFFD\uFFFD\uFFFD");
}

}  // namespace
}  // namespace crossdot::test
