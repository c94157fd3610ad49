// The fast solver against the plain one and the naive one.
#include <gmock/gmock.h>

#include "solve/dots/kernel.h"
#include "support/failures.h"
#include "support/games.h"
#include "support/naive.h"

namespace crossdot::test {
namespace {

void expect_naive_values(const Game& game, const Settings& settings,
                         const std::vector<bool>& losses) {
  const Solved table(game, settings);
  std::vector<uint64_t> by_dots(game.board.size() + 1);
  for (Mask position = 0; position < losses.size(); ++position) {
    ASSERT_EQ(table.lost(position), losses[position]) << "position " << position;
    by_dots[std::popcount(position)] += losses[position] ? 1 : 0;
  }
  EXPECT_THAT(by_dots, testing::ElementsAreArray(table.info().losses_by_dots, by_dots.size()));
  EXPECT_EQ(table.info().positions, losses.size());
}

class EachKernel : public testing::TestWithParam<std::string> {};

TEST_P(EachKernel, WritesThePlainSolversBytes) {
  const Game games[] = {game_of("1x1"),           game_of("2x1"),
                        game_of("2x2"),           game_of("3x3"),
                        game_of("1x7"),           game_of("4x3"),
                        game_of("4x4"),           game_of("5x3"),
                        game_of("9x2"),           game_of("20x1"),
                        game_of("5x4"),           game_of("tri5"),
                        game_of("6x3", "cram"),   game_of("4x4", "juvavum", true),
                        game_of("nimbi", "nimbi")};
  for (const Game& game : games) {
    for (const int block_cells : {0, 3, 6, 9, 12, 16, 20}) {
      if (game.board.size() - block_cells > 12) continue;  // too many blocks to be quick
      Settings settings;
      settings.max_block_cells = block_cells;
      settings.page_cells = block_cells % 2 == 0 ? 4 : 0;
      settings.method = Method::plain;
      const format::Bytes plain = generate_in_memory(game, settings);
      settings.method = Method::fast;
      settings.instruction_set = GetParam();
      for (settings.threads = 1; settings.threads <= 4; ++settings.threads) {
        EXPECT_TRUE(generate_in_memory(game, settings) == plain)
            << describe_game(game) << ", " << block_cells << " block cells, " << settings.threads
            << " threads";
      }
    }
  }
}

TEST_P(EachKernel, AgreesWithTheNaiveSolverOnRandomGames) {
  std::mt19937 random(1);
  for (int round = 0; round < 200; ++round) {
    const Game game = random_game(random, round % 10 == 0 ? 16 : 12);
    Settings settings;
    settings.instruction_set = GetParam();
    settings.threads = 1 + round % 2;
    settings.max_block_cells = std::max(0, game.board.size() - static_cast<int>(random() % 9));
    settings.page_cells = random() % 5;
    settings.min_shard_cells = static_cast<int>(random() % 4);
    SCOPED_TRACE(describe_game(game) + ", round " + std::to_string(round));
    expect_naive_values(game, settings, naive_losses(game));
  }
}

// Without these two, the tests above could all be running the same kernel.
TEST_P(EachKernel, IsCodeOfItsOwn) {
  for (const std::string& other : instruction_sets()) {
    EXPECT_EQ(find_kernel(other).settle == find_kernel(GetParam()).settle, other == GetParam());
  }
}

TEST(Kernels, AreChosenByTheSettings) {
  Settings settings;
  settings.instruction_set = "abacus";
  EXPECT_THAT([&] { generate_in_memory(game_of("3x3"), settings); },
              Fails(testing::HasSubstr("abacus")));
}

INSTANTIATE_TEST_SUITE_P(, EachKernel, testing::ValuesIn(instruction_sets()),
                         [](const auto& test) { return test.param; });

TEST(Kernels, EndWithThePortableOne) { EXPECT_EQ(instruction_sets().back(), "portable"); }

TEST(PlainSolver, AgreesWithTheNaiveSolver) {
  Settings settings;
  settings.method = Method::plain;
  std::mt19937 random(2);
  for (int round = 0; round < 60; ++round) {
    const Game game = round == 0 ? game_of("4x4") : random_game(random, 12);
    SCOPED_TRACE(describe_game(game));
    expect_naive_values(game, settings, naive_losses(game));
  }
}

TEST(Shards, GiveTheValuesAndCountsOfARunInMemory) {
  for (const Game& game :
       {game_of("5x4"), game_of("5x5", "tactix", true), game_of("tri6"), game_of("6x4", "cram"),
        game_of("5x4", "juvavum"), game_of("21x1", "kayles")}) {
    Settings settings;
    settings.max_block_cells = 12;
    const Solved whole(game, settings);
    for (const int shard_cells : {1, 5, 8}) {
      SCOPED_TRACE(describe_game(game) + ", " + std::to_string(shard_cells) + " shard cells");
      settings.min_shard_cells = shard_cells;
      const Solved sharded(game, settings);
      EXPECT_GT(sharded.info().file_bytes, whole.info().file_bytes);  // a note for each shard
      EXPECT_TRUE(sharded.blocks() == whole.blocks());
      EXPECT_EQ(sharded.info().losses, whole.info().losses);
    }
  }
}

TEST(Levels, ChangeTheBytesButNoValue) {
  Settings settings;
  const Solved tuned(game_of("5x4"), settings);
  settings.level = 19;
  const Solved small(game_of("5x4"), settings);
  EXPECT_LT(small.info().file_bytes, tuned.info().file_bytes);
  EXPECT_TRUE(small.blocks() == tuned.blocks());
}

}  // namespace
}  // namespace crossdot::test
