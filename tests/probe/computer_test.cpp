// How well the computer plays.
#include "play/computer.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "game/notation.h"

namespace crossdot {
namespace {

Oracle shipped(const std::string& name) { return Oracle(CROSSDOT_SOURCE_DIR "/data/" + name); }

TEST(Computer, LeavesALostPositionFromEveryWonOneOf4x4) {
  const Oracle oracle = shipped("4x4.cdtb");
  const std::vector<Mask> legal = resolve_game("4x4", {}).masks;
  Computer computer("perfect", 1);
  int won = 0;
  for (Mask position = 1; position <= 0xffff; ++position) {
    if (oracle.value(position).outcome != CROSSDOT_WIN) continue;
    const Mask move = computer.choose(oracle, position).mask;
    ASSERT_TRUE(contains(position, move) && std::binary_search(legal.begin(), legal.end(), move));
    ASSERT_EQ(oracle.value(position ^ move).outcome, CROSSDOT_LOSS) << position;
    ++won;
  }
  EXPECT_EQ(won, 0xffff - 7183);
}

// Tries every move of the human, and judges the games by the marks alone.
struct Match {
  Oracle oracle = shipped("3x3-tic-tac-toe.cdtb");
  Computer computer{"perfect", 1};
  int human_wins = 0, computer_wins = 0, draws = 0;

  static bool has_line(Mask marks) {
    constexpr Mask kLines[] = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};
    return std::any_of(kLines, std::end(kLines), [&](Mask line) { return contains(marks, line); });
  }

  void play(Mask mover, Mask other, bool human) {
    const Mask empty = 0777 & ~(mover | other);
    if (has_line(other)) {
      ++(human ? computer_wins : human_wins);
    } else if (empty == 0) {
      ++draws;
    } else if (human) {
      for_each_bit(empty, [&](int cell) { play(other, mover | bit(cell), false); });
    } else {
      const bool is_x = std::popcount(mover) == std::popcount(other);
      const Mask move =
          computer.choose(oracle, is_x ? mnk_position(mover, other) : mnk_position(other, mover))
              .mask;
      ASSERT_TRUE(std::has_single_bit(move) && contains(empty, move));
      play(other, mover | move, true);
    }
  }
};

TEST(Computer, NeverLosesAtTicTacToeOnEitherSide) {
  for (const bool human_first : {true, false}) {
    Match match;
    match.play(0, 0, human_first);
    EXPECT_EQ(match.human_wins, 0);
    EXPECT_GT(match.computer_wins, 0);
    EXPECT_GT(match.draws, 0);
  }
}

TEST(Computer, EachLevelFindsTheWinMoreOftenThanTheOneBelow) {
  const Oracle oracle = shipped("4x4.cdtb");
  int below = 0;
  for (const char* level : {"easy", "medium", "hard", "perfect"}) {
    Computer computer(level, 1);
    int found = 0;
    for (int i = 0; i < 200; ++i) {
      found += computer.choose(oracle, 0x17de).outcome == CROSSDOT_WIN ? 1 : 0;
    }
    EXPECT_GT(found, below) << level;
    below = found;
  }
  EXPECT_EQ(below, 200);
}

}  // namespace
}  // namespace crossdot
