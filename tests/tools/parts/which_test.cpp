// Finding tables, and answering dots from tables of other boards.
#include "cli/which.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <random>

#include "game/symmetry.h"
#include "support/failures.h"
#include "support/games.h"
#include "support/process.h"
#include "values/fitted.h"

namespace crossdot::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

void write_table(const std::filesystem::path& path, const Game& game) {
  std::filesystem::create_directories(path.parent_path());
  const format::Bytes bytes = generate_in_memory(game);
  write_file(path, {bytes.begin(), bytes.end()});
}

WhichOptions on_board(const std::string& board) { return {std::nullopt, board, {}}; }

RuleOptions game_options(const std::string& game) {
  RuleOptions options;
  options.game = game;
  return options;
}

RuleOptions random_rules(std::mt19937& random, Lattice lattice) {
  RuleOptions options;
  const unsigned direction_sets = lattice == Lattice::square ? 15 : 7;
  options.directions = direction_letters(static_cast<int>(1 + random() % direction_sets));
  options.min_run = 1 + random() % 2;
  if (random() % 2 == 0) options.max_run = 2 + random() % 2;
  options.gaps = random() % 3 == 0;
  options.normal = random() % 2 == 0;
  return options;
}

// The board turned any way, whatever the rules say, and moved far from the corner.
Board turned_at_random(Board board, std::mt19937& random) {
  const std::vector<Transform> transforms = lattice_transforms(board.lattice);
  const Transform transform = transforms[random() % transforms.size()];
  for (Cell& cell : board.cells) cell = {transform(cell).column + 100, transform(cell).row + 300};
  std::sort(board.cells.begin(), board.cells.end());
  return board;
}

// Their bits are those of `dots`, from the lowest.
auto facts_of(const std::vector<crossdot_move>& moves, Mask dots = ~Mask{0}) {
  std::vector<std::tuple<Mask, Mask, int>> facts;
  facts.reserve(moves.size());
  for (const crossdot_move& move : moves)
    facts.emplace_back(permute(bits_of(dots), move.mask), permute(bits_of(dots), move.position),
                       move.outcome);
  return facts;
}

// The twin is a table of the user's whole board, which needs no mapping.
TEST(Which, FittedAndSolvedDotsEqualATableOfTheUsersBoard) {
  std::mt19937 random(1);
  int fitted = 0, solved = 0;
  for (int round = 0; round < 60; ++round) {
    const Board stored = round % 3 == 0 ? triangle(5) : rectangle(5, 3);
    const RuleOptions options = random_rules(random, stored.lattice);
    const Rules rules = resolve_rules(options, stored.lattice);
    const Sandbox box;
    write_table(box.path("stored.cdtb"), make_game(stored, rules));
    const Board board = turned_at_random(stored, random);
    const SourcePtr twin = source_of(generate_in_memory(make_game(board, rules)));
    Which with_table({{}, {}, options}, {box.path()});
    Which without({{}, {}, options}, {});

    for (const Mask dots : {Mask{0}, board.full(), random() & board.full()}) {
      for (Which* which : {&with_table, &without}) {
        SCOPED_TRACE(testing::Message() << "round " << round << ", dots " << dots);
        const auto [played, start] = which->play({board, dots});
        EXPECT_EQ(which->answer({board, dots}, Wanted::value).value, twin->value(dots));
        if (dots == 0) continue;
        const ValueSource& source = *played;
        if (which == &with_table && dots == board.full()) {
          const SourcePtr spot = without.play({board, dots}).first;
          const ValueSource& solving = *spot;
          ++(typeid(source) == typeid(solving) ? solved : fitted);
        }
        for (const Mask own : {start, start & random()}) {
          const Mask position = permute(bits_of(dots), own);
          ASSERT_EQ(source.value(own).outcome, twin->value(position).outcome);
          ASSERT_EQ(source.values({&own, 1}).at(0).outcome, twin->value(position).outcome);
          ASSERT_EQ(facts_of(ranked_moves(source, own), dots),
                    facts_of(ranked_moves(*twin, position)));
          const auto best = best_move(source, own);
          ASSERT_EQ(best.has_value(), best_move(*twin, position).has_value());
          if (best) {
            ASSERT_THAT(facts_of(ranked_moves(*twin, position)),
                        testing::Contains(facts_of({*best}, dots)[0]));
          }
        }
      }
    }
  }
  EXPECT_GT(fitted, 20);
  EXPECT_GT(solved, 5);
}

TEST(Which, TurnsOnlyWhereTheMovesStayTheSame) {
  const auto fits = [](const char* game, const char* board, const char* table) {
    return fit_into(resolve_game(board, game_options(game)),
                    resolve_game(table, game_options(game)))
        .has_value();
  };
  EXPECT_TRUE(fits("tactix", "2x5", "5x3"));
  EXPECT_FALSE(fits("kayles", "2x5", "5x3"));
  EXPECT_TRUE(fits("kayles", "4x2", "5x3"));
  EXPECT_FALSE(fits("tactix", "4x4", "5x3"));
}

TEST(Which, RefusesDotsThatTheSourceWasNotMadeFor) {
  Which which({}, {});
  EXPECT_THAT([&] { which.play({rectangle(3, 3), 0b11}).first->value(0b100); }, Refuses());
}

TEST(Which, TrustsHeadersAndNotNames) {
  const Sandbox box;
  RuleOptions normal;
  normal.normal = true;
  write_table(box.path("3x3.cdtb"), resolve_game("3x3", normal));
  write_table(box.path("a.cdtb"), resolve_game("3x3", game_options("tactix")));
  write_file(box.path("b.cdtb"), "broken");
  write_table(box.path("c.cdtb"), resolve_game("3x3", {}));
  EXPECT_EQ(Which(on_board("3x3"), {box.path()}).table()->table()->name(), box.path("c.cdtb"));
}

TEST(Which, TakesTheDefaultNameFirstAndThenTheFoldersInOrder) {
  const Sandbox box;
  const auto found = [&] {
    return Which(on_board("3x3"), {box.path("none"), box.path("one"), box.path("two")})
        .table()
        ->table()
        ->name();
  };
  for (const char* name : {"two/a.cdtb", "one/b.cdtb", "two/3x3.cdtb", "one/3x3.cdtb"}) {
    write_table(box.path(name), resolve_game("3x3", {}));
    EXPECT_EQ(found(), box.path(name));
  }
}

TEST(Which, NamesTheCommandAndTheBrokenFilesWhenNothingIsFound) {
  const Sandbox box;
  write_file(box.path("3x3-cram.cdtb"), "broken");
  Which which({.board = "3x3", .rules = game_options("cram"), .lending = {.most_cells = 0}},
              {box.path()});
  EXPECT_THAT([&] { which.table(); }, Fails(AllOf(HasSubstr("tbgen 3x3 --game cram\n"),
                                                  HasSubstr("3x3-cram.cdtb: not a"))));
}

}  // namespace
}  // namespace crossdot::test
