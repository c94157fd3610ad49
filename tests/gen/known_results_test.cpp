// Values that others have published or computed. docs/results.md has the sources in full.
#include <gmock/gmock.h>

#include "support/games.h"
#include "support/process.h"

namespace crossdot::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::SizeIs;

constexpr bool kNormal = true;

// The original Java solver.
TEST(CrossingDot, FourByFour) {
  const Solved table(game_of("4x4"));
  EXPECT_EQ(table.info().mask_count, 92);
  EXPECT_EQ(table.info().losses, 7183);
  EXPECT_THAT(table.winning_moves(0xffff), ElementsAre(0x21, 0x48, 0x1200, 0x8400));
  EXPECT_THAT(table.winning_moves(0x17de), ElementsAre(0x12, 0x444));
  EXPECT_FALSE(table.lost(0));
  EXPECT_TRUE(table.lost(0x20));
  EXPECT_FALSE(table.lost(0x15));
}

TEST(CrossingDot, FiveByFive) {
  const Solved table(game_of("5x5"));
  EXPECT_EQ(table.info().mask_count, 185);
  EXPECT_EQ(table.info().losses, 2434264);
  EXPECT_THAT(table.winning_moves(low_bits(25)), testing::AllOf(SizeIs(15), Contains(bit(12))));
  EXPECT_TRUE(table.lost(0x15));
}

TEST(CrossingDot, SixByFive) {
  const Solved table(game_of("6x5"));
  EXPECT_EQ(table.info().mask_count, 245);
  EXPECT_EQ(table.info().losses, 65862370);
  EXPECT_FALSE(table.full_board_lost());
}

TEST(CrossingDot, RunsOfFiveMatter) {
  const Mask position = 0b00001'11111'01001;  // 10010/11111/10000
  RuleOptions options;
  EXPECT_FALSE(Solved(resolve_game("5x3", options)).lost(position));
  options.max_run = 4;
  EXPECT_TRUE(Solved(resolve_game("5x3", options)).lost(position));
}

// GamesmanClassic, and HAKMEM item 74.
TEST(TacTix, SmallBoards) {
  EXPECT_EQ(Solved(game_of("3x3", "tactix")).info().losses, 89);
  EXPECT_EQ(Solved(game_of("3x3", "tactix", kNormal)).info().losses, 88);
  const Solved four(game_of("4x4", "tactix"));
  EXPECT_EQ(four.info().losses, 8568);
  EXPECT_TRUE(four.full_board_lost());
}

TEST(TacTix, MirroringDecidesNormalPlay) {
  for (int n = 1; n <= 5; ++n) {
    EXPECT_EQ(Solved(game_of(rectangle(n, n).name, "tactix", kNormal)).full_board_lost(),
              n % 2 == 0)
        << n;
  }
}

// CGSuite.
TEST(Kayles, LostRows) {
  const Solved table(game_of("20x1", "kayles"));
  std::vector<int> lost;
  for (int pins = 0; pins <= 20; ++pins) {
    if (table.lost(low_bits(pins))) lost.push_back(pins);
  }
  EXPECT_THAT(lost, ElementsAre(1, 4, 9, 12, 20));
}

// M. Schneider, Das Spiel Juvavum (2009).
TEST(Cram, NormalPlay) {
  EXPECT_TRUE(Solved(game_of("4x4", "cram", kNormal)).full_board_lost());
  EXPECT_TRUE(Solved(game_of("5x5", "cram", kNormal)).full_board_lost());
  EXPECT_FALSE(Solved(game_of("5x4", "cram", kNormal)).full_board_lost());
}

// The same thesis.
TEST(Juvavum, SmallSquares) {
  for (const char* board : {"3x3", "4x4"}) {
    EXPECT_TRUE(Solved(game_of(board, "juvavum", kNormal)).full_board_lost());
    EXPECT_FALSE(Solved(game_of(board, "juvavum")).full_board_lost());
  }
}

// Bouton (1901).
TEST(Nim, FollowsBoutonsRule) {
  const Solved normal(game_of("6x3", "nim", kNormal)), misere(game_of("6x3", "nim"));
  for (Mask position = 0; position < bit(18); ++position) {
    int sum = 0, largest = 0;
    for (int row = 0; row < 3; ++row) {
      const int heap = std::popcount(position >> 6 * row & 63);
      sum ^= heap;
      largest = std::max(largest, heap);
    }
    ASSERT_EQ(normal.lost(position), sum == 0) << position;
    ASSERT_EQ(misere.lost(position), sum == (largest <= 1 ? 1 : 0)) << position;
  }
}

// gajoo0807's solver on GitHub.
TEST(TriangularNim, SevenRows) {
  const Solved table(game_of("tri7", "triangular-nim", kNormal));
  EXPECT_EQ(table.info().mask_count, 196);
  EXPECT_EQ(table.info().losses, 19765963);
  EXPECT_FALSE(table.full_board_lost());
}

TEST(Nimbi, LosesUnderBothEndRules) {
  EXPECT_TRUE(Solved(game_of("nimbi", "nimbi")).full_board_lost());
  EXPECT_TRUE(Solved(game_of("nimbi", "nimbi", kNormal)).full_board_lost());
}

TEST(ShippedTables, EqualFreshOnes) {
  for (const std::string board : {"4x4", "5x5"}) {
    const std::string file = read_file(CROSSDOT_SOURCE_DIR "/data/" + board + ".cdtb");
    const Solved shipped(format::Bytes(file.begin(), file.end())), fresh(game_of(board));
    ASSERT_EQ(shipped.info().cells, fresh.info().cells);
    Mask position = 0;
    while (position < fresh.info().positions && shipped.lost(position) == fresh.lost(position))
      ++position;
    EXPECT_EQ(position, fresh.info().positions) << board;
    EXPECT_EQ(shipped.info().losses, fresh.info().losses);
  }
}

}  // namespace
}  // namespace crossdot::test
