// The computer's levels and the difficulties of puzzles, through play.hpp.
#include <algorithm>
#include <bit>
#include <random>
#include <set>
#include <utility>

#include "tables.h"

namespace crossdot::test {
namespace {

const char* const kLevels[] = {"easy", "medium", "hard", "perfect"};

crossdot_move choice(const Table& table, uint64_t position, const std::string& level,
                     uint64_t seed) {
  crossdot_computer computer{0, level.c_str(), seed, 0};
  return choose_move(table, position, computer);
}

// Of 400 games with colours swapped, each with one seed throughout. No level means random moves.
int games_won(const Table& table, const char* level, const char* opponent) {
  std::mt19937_64 random(1);
  int won = 0;
  for (int game = 0; game < 400; ++game) {
    bool is_own = game % 2 == 0;
    uint64_t position = start(table);
    for (; !result(table, position); is_own = !is_own) {
      const std::vector<uint64_t> legal = legal_moves(table, position);
      const char* mover = is_own ? level : opponent;
      position ^= mover != nullptr ? choice(table, position, mover, game).mask
                                   : legal[random() % legal.size()];
    }
    won += is_own == (result(table, position) == CROSSDOT_WIN) ? 1 : 0;
  }
  return won;
}

TEST(Levels, EachScoresFourInFiveAgainstTheOneBelow) {
  for (const char* board : {"4x4", "5x5"}) {
    const Table table = shipped(board);
    const char* below = nullptr;
    for (const char* level : kLevels)
      EXPECT_GE(games_won(table, level, std::exchange(below, level)), 320) << board << level;
  }
}

TEST(Levels, NoneMissesAWinInOneOrEndsTheGameWithoutNeed) {
  for (const char* game : {"crossing-dot", "cram"}) {
    for (const int normal : {0, 1}) {
      crossdot_rules rules{};
      rules.game = game;
      rules.board = "4x3";
      rules.normal_play = normal;
      const Table table = open_game(rules);
      const auto is_over = [&](uint64_t position) { return result(table, position).has_value(); };
      const auto wins_in_one = [&](uint64_t after) {
        if (normal != 0 || is_over(after)) return normal != 0 && is_over(after);
        return std::ranges::all_of(legal_moves(table, after),
                                   [&](uint64_t reply) { return is_over(after ^ reply); });
      };
      for (uint64_t position = 1; position < 4096; position += 3) {
        bool can_win = false, can_go_on = false;
        for (const uint64_t move : legal_moves(table, position)) {
          can_win = can_win || wins_in_one(position ^ move);
          can_go_on = can_go_on || !is_over(position ^ move);
        }
        for (const char* level : {"1", "easy", "hard", "perfect"}) {
          if (is_over(position)) break;
          const uint64_t after = choice(table, position, level, position).position;
          ASSERT_EQ(wins_in_one(after), can_win) << game << level << position;
          ASSERT_FALSE(normal == 0 && can_go_on && is_over(after)) << game << level << position;
        }
      }
    }
  }
}

TEST(Levels, ANumberIsExactFromSoManyDotsAndNotBefore) {
  const Table table = shipped("4x4");
  int errors_before = 0;
  for (uint64_t position = 1; position <= 0xffff; position += 7) {
    const bool keeps = choice(table, position, "9", 1).outcome == table.probe(position);
    ASSERT_TRUE(keeps || std::popcount(position) > 9) << position;
    errors_before += keeps ? 0 : 1;
  }
  EXPECT_GT(errors_before, 100);
}

TEST(Levels, PerfectVariesItsWinsAndMakesTheBestTry) {
  const Table table = shipped("4x4"), solved = open_game(nullptr, "4x4");
  std::set<uint64_t> chosen;
  for (uint64_t seed = 0; seed < 50; ++seed) {
    chosen.insert(choice(table, 0x17de, "perfect", seed).mask);
    EXPECT_EQ(choice(table, 0x17cc, "perfect", seed).mask, table.best_move(0x17cc).value().mask);
    for (const char* level : kLevels)
      EXPECT_EQ(choice(table, 0xffff, level, seed).mask, choice(solved, 0xffff, level, seed).mask);
  }
  EXPECT_EQ(chosen, (std::set<uint64_t>{0x12, 0x444}));
  EXPECT_EQ(refusal_of([&] { choice(table, 0, "easy", 1); }).status(), CROSSDOT_NO_MOVE);
}

TEST(Levels, InKInARowSeeAsManyMovesAhead) {
  const Table table = open_game("tic-tac-toe");
  const uint64_t win = parse_position(table, "XX./OO./..."),
                 threat = parse_position(table, "XX./O../...");
  std::set<uint64_t> blind;
  for (uint64_t seed = 0; seed < 20; ++seed) {
    EXPECT_EQ(choice(table, win, "easy", seed).mask, 4U);
    EXPECT_EQ(choice(table, threat, "2", seed).mask, 4U);
    blind.insert(choice(table, threat, "1", seed).mask);
  }
  EXPECT_GT(blind.size(), 2U);
}

TEST(Puzzles, OfADifficultyAreSolvedByThatLevelAndNotByTheOneBelow) {
  const Table table = shipped("5x5");
  const auto always_solves = [&](const char* level, uint64_t position) {
    for (uint64_t seed = 0; seed < 60; ++seed) {
      if (choice(table, position, level, seed).outcome != CROSSDOT_WIN) return false;
    }
    return true;
  };
  crossdot_puzzle_options options{};
  for (int grade = 0; grade < 3; ++grade) {
    options.difficulty = kLevels[grade];
    const std::vector<uint64_t> found = puzzles(table, 10, options);
    EXPECT_EQ(found.size(), 10U);
    for (const uint64_t position : found) {
      EXPECT_TRUE(always_solves(grade < 2 ? kLevels[grade] : "perfect", position)) << position;
      EXPECT_FALSE(grade > 0 && always_solves(kLevels[grade - 1], position)) << position;
    }
  }
  options.difficulty = "perfect";
  EXPECT_TRUE(says(refusal_of([&] { puzzles(table, 1, options); }), CROSSDOT_BAD_ARGUMENT,
                   "easy, medium or hard"));
  const Table large = open_game(nullptr, "8x8");
  for (const uint64_t position : puzzles(large, 2)) EXPECT_EQ(large.probe(position), CROSSDOT_WIN);
}

TEST(Sight, IsTheLeastLevelThatWinsWithEverySeed) {
  const Table table = shipped("4x4");
  for (uint64_t position = 1; position <= 0xffff; position += 397) {
    const auto always_wins = [&](int level) {
      for (uint64_t seed = 0; seed < 600; ++seed) {
        if (choice(table, position, std::to_string(level), seed).outcome != CROSSDOT_WIN)
          return false;
      }
      return true;
    };
    const int least = sight(table, position);
    ASSERT_EQ(least == 0, table.probe(position) == CROSSDOT_LOSS) << position;
    EXPECT_TRUE(least == 0 || always_wins(least)) << position;
    EXPECT_FALSE(least > 1 && always_wins(least - 1)) << position;
  }
  EXPECT_EQ(refusal_of([&] { sight(table, 0); }).status(), CROSSDOT_NO_MOVE);
  EXPECT_EQ(sight(open_game("tic-tac-toe"), 0), 0);
}

TEST(Puzzles, ThatNoPositionCanMeetAreRefused) {
  crossdot_rules rules{};
  rules.board = "6x6";
  rules.value_kind = CROSSDOT_VALUE_DISTANCE;
  const Table table = open_game(rules);
  const auto refusal = [&](int dots, int distance, const char* difficulty) {
    return refusal_of([&] { puzzles(table, 1, {0, 1, dots, distance, 0, difficulty, 0}); });
  };
  EXPECT_TRUE(says(refusal(11, 0, "hard"), CROSSDOT_BAD_ARGUMENT, "no hard puzzle on 6x6 has 11"));
  EXPECT_TRUE(says(refusal(12, 0, "easy"), CROSSDOT_BAD_ARGUMENT, "no easy puzzle"));
  EXPECT_TRUE(says(refusal(0, 7, nullptr), CROSSDOT_BAD_ARGUMENT, "even in misere play"));
  EXPECT_TRUE(says(refusal(5, 6, nullptr), CROSSDOT_BAD_ARGUMENT, "no win in 6 has 5 dots"));
  EXPECT_TRUE(says(refusal(13, 2, nullptr), CROSSDOT_BAD_ARGUMENT, "no win in 2 has 13 dots"));
  EXPECT_EQ(puzzles(table, 1, {0, 1, 12, 0, 0, "hard", 0}).size(), 1U);

  const auto under = [&](const char* game, const crossdot_puzzle_options& options) {
    rules.game = game;
    return refusal_of([&] { puzzles(open_game(rules), 1, options); });
  };
  EXPECT_TRUE(says(under("cram", {0, 1, 0, 20, 0, nullptr, 0}), CROSSDOT_BAD_ARGUMENT, "in 20"));
  EXPECT_TRUE(says(under("kayles", {0, 1, 7, 0, 0, nullptr, 1}), CROSSDOT_BAD_ARGUMENT, "7 dots"));
  rules.max_run = 1;
  EXPECT_TRUE(says(under(nullptr, {0, 1, 0, 0, 0, nullptr, 1}), CROSSDOT_BAD_ARGUMENT, "joins"));
}

TEST(Puzzles, OnALargeBoardHaveDotsThatSuitTheirDistance) {
  crossdot_rules rules{};
  rules.board = "7x7";
  rules.value_kind = CROSSDOT_VALUE_DISTANCE;
  const Table table = open_game(rules);
  for (const int distance : {2, 6}) {
    const uint64_t puzzle = puzzles(table, 1, {0, 1, 0, distance, 0, nullptr, 0}).at(0);
    EXPECT_EQ(table.probe_value(puzzle).distance, distance);
  }
}

}  // namespace
}  // namespace crossdot::test
