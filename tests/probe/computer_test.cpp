// The perfect computer, against every opponent. tests/library has the other levels.
#include "play/computer.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "values/stored.h"

namespace crossdot {
namespace {

SourcePtr shipped(const std::string& name) {
  return stored_values(CROSSDOT_SOURCE_DIR "/data/" + name);
}

TEST(Computer, LeavesALostPositionFromEveryWonOneOf4x4) {
  const SourcePtr source = shipped("4x4.cdtb");
  const std::vector<Mask> legal = resolve_game("4x4", {}).masks;
  const Computer computer{kFullSight, 1};
  int won = 0;
  for (Mask position = 1; position <= 0xffff; ++position) {
    if (source->value(position).outcome != CROSSDOT_WIN) continue;
    const Mask move = computer.choose(*source, position).mask;
    ASSERT_TRUE(contains(position, move) && std::binary_search(legal.begin(), legal.end(), move));
    ASSERT_EQ(source->value(position ^ move).outcome, CROSSDOT_LOSS) << position;
    ++won;
  }
  EXPECT_EQ(won, 0xffff - 7183);
}

// Tries every move of the human, and judges the games by the marks alone.
struct Match {
  SourcePtr source = shipped("3x3-tic-tac-toe.cdtb");
  Computer computer{kFullSight, 1};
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
          computer.choose(*source, is_x ? mnk_position(mover, other) : mnk_position(other, mover))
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

}  // namespace
}  // namespace crossdot
