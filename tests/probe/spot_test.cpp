// The spot solver against a naive search, and what it keeps.
#include <gtest/gtest.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <latch>
#include <thread>

#include "allocations.h"
#include "spot/spot_solver.h"
#include "support/games.h"
#include "support/naive.h"
#include "support/values.h"
#include "tbverify/verify.h"

namespace crossdot::test {
namespace {

uint64_t bytes_for(int dots) { return Subsets{{}, false, low_bits(dots)}.bytes(); }

TEST(Solution, EqualsANaiveSearchOnRandomGamesAndDots) {
  std::mt19937 random(14);
  for (int round = 0; round < 150; ++round) {
    const Game game = random_game(random, 14);
    const std::vector<bool> expected = naive_losses(game);
    const Mask dots = game.board.full() & (round % 2 == 0 ? ~Mask{0} : most_dots(random));
    const Solution solution(subsets_of(game, dots));
    const verify::PositionSet second = verify::solve_subsets(game.masks, game.rules.normal, dots);
    const Permutation cells = bits_of(dots);
    for (Mask index = 0; index < bit(std::popcount(dots)); ++index) {
      const Mask position = permute(cells, index);
      ASSERT_EQ(solution.value(position).outcome == CROSSDOT_LOSS, expected[position])
          << describe_game(game) << ' ' << position;
      ASSERT_EQ(verify::has_position(second, index), expected[position])
          << "tbverify's, " << describe_game(game) << ' ' << position;
    }
  }
}

// Past 15 dots, moves lead from one leaf into another at every width.
TEST(Solution, EqualsANaiveSearchInEachWidthOfVectorAndKindOfValue) {
  std::mt19937 random(39);
  for (int round = 0; round < 60; ++round) {
    const int cells = round % 5 == 0 ? 17 : 13;
    const Game game =
        with_value(round % 2 == 0 ? random_game(random, cells) : random_own_game(random, cells),
                   kKinds[round % 3]);
    const std::vector<Value> expected = naive_values(game);
    for (const spot::Kernel& kernel : spot::kernels()) {
      const Solution solution(subsets_of(game, game.start()), nullptr, kernel);
      for (Mask position = 0; position <= game.start(); ++position) {
        if (solution.value(position) != expected[position])
          FAIL() << kernel.name << ", " << describe_game(game) << ' ' << position;
      }
    }
  }
}

// tbverify's solver is the twin where the naive search would take too long.
TEST(Solution, InPlaceAndWholeEqualASecondSolverInEachWidthOfVector) {
  std::mt19937_64 random(39);
  for (const char* preset : {"crossing-dot", "cram", "juvavum", "dawsons-kayles"}) {
    for (const bool normal : {false, true}) {
      const Game game = game_of("6x4", preset, normal);
      const Mask dots = game.start() & ~bit(static_cast<int>(random() % 24)) & ~bit(7);
      const verify::PositionSet second = verify::solve_subsets(game.masks, normal, dots);
      std::vector<Mask> asked;
      std::vector<Value> expected;
      for (int i = 0; i < 2000; ++i) {
        const Mask index =
            (i % 2 == 0 ? most_dots(random) : random()) & low_bits(std::popcount(dots));
        asked.push_back(permute(bits_of(dots), index));
        expected.push_back({verify::has_position(second, index) ? CROSSDOT_LOSS : CROSSDOT_WIN});
      }
      for (const spot::Kernel& kernel : spot::kernels()) {
        SCOPED_TRACE(describe_game(game) + ", " + kernel.name);
        EXPECT_EQ(solve_in_place(subsets_of(game, dots), asked, 0, nullptr, kernel), expected);
        const Solution whole(subsets_of(game, dots), nullptr, kernel);
        for (size_t i = 0; i < asked.size(); ++i) ASSERT_EQ(whole.value(asked[i]), expected[i]);
      }
    }
  }
}

TEST(Solution, InPlaceStopsAtTheSameMoveInEachWidthOfVector) {
  const Game game = game_of("6x4");
  const std::vector<Mask> asked = game.successors(game.start() - 1);
  const auto solve = [&](const spot::Kernel& kernel) {
    return solve_in_place(subsets_of(game, game.start() - 1), asked, asked.size(), nullptr, kernel);
  };
  const std::vector<Value> plain = solve(spot::kernels().back());
  EXPECT_GT(std::ranges::count(plain, kUnknown), 0);
  EXPECT_GT(std::ranges::count(plain, Value{CROSSDOT_LOSS}), 0);
  for (const spot::Kernel& kernel : spot::kernels()) EXPECT_EQ(solve(kernel), plain) << kernel.name;
}

// 2 x 4,095 moves would give 50 million replies. The batches of replies show in the allocations.
TEST(BestTry, LooksAtABoundedNumberOfReplies) {
  const Game game = game_of("12x2", "nim");
  const SourcePtr source = source_of(generate_in_memory(game));
  ASSERT_EQ(source->value(game.board.full()).outcome, CROSSDOT_LOSS);
  const Allocations allocations;
  EXPECT_TRUE(best_move(*source, game.board.full()));
  EXPECT_LT(allocations.bytes(), 100U << 19);
}

TEST(SpotSolver, OneSolveAnswersTheRestOfAGame) {
  const Game game = game_of("6x6");
  SpotSolver solver(game, SpotSolver::kDefaultBytes);
  solver.prepare(0x3ffff);
  const uint64_t work = solver.solved();
  for (Mask position = 0x3ffff; position != 0; position &= position - 1) solver.prepare(position);
  EXPECT_EQ(solver.solved(), work);
  solver.prepare(0x7fffe);
  EXPECT_GT(solver.solved(), work);
}

TEST(SpotSolver, ABatchSharesItsSolvesInAnyOrder) {
  const Game game = game_of("6x6");
  std::mt19937_64 random(1);
  std::vector<Mask> batch(300);
  const Mask roots[] = {0x3ffff, 0xffffc0000, 0x555555555};
  for (size_t i = 0; i < batch.size(); ++i) batch[i] = roots[i % 3] & most_dots(random);
  batch.insert(batch.end(), std::begin(roots), std::end(roots));
  SpotSolver solver(game, bytes_for(18));  // room for one of them
  solver.values(batch);
  EXPECT_LT(solver.solved(), 4 * bit(18));
}

TEST(SpotSolver, ManyUnrelatedPositionsStopAtTheirFirstWin) {
  const Game game = game_of("6x6");
  std::mt19937_64 random(2);
  std::vector<Mask> batch(40);
  for (Mask& position : batch) position = nth_combination(random() % binomial(36, 21), 21);
  const Solution top(subsets_of(game, low_bits(24)));
  do {
    batch[0] = nth_combination(random() % binomial(24, 21), 21);
  } while (top.value(batch[0]).outcome != CROSSDOT_LOSS);
  SpotSolver solver(game, SpotSolver::kDefaultBytes);
  const std::vector<Value> values = solver.values(batch);
  for (size_t i = 0; i < batch.size(); ++i)
    EXPECT_EQ(values[i], Solution(subsets_of(game, batch[i])).value(batch[i])) << batch[i];
  EXPECT_LT(solver.solved(), batch.size() * bit(21));
}

TEST(SpotSolver, ForgetsWhatDoesNotFitItsBound) {
  const Game game = game_of("6x6");
  for (const size_t room : {1, 2}) {
    SpotSolver solver(game, room * bytes_for(18));
    for (const Mask dots : {Mask{0x3ffff}, Mask{0xffffc0000}}) solver.prepare(dots);
    const uint64_t work = solver.solved();
    solver.prepare(0x3ffff);
    EXPECT_EQ(solver.solved() == work, room == 2);
  }
}

// With room for one solve, a thread that waits must be answered before the next pushes it out.
TEST(SpotSolver, ThreadsThatWaitForTheSamePositionShareOneSolve) {
  const Game game = game_of("6x6");
  SpotSolver solver(game, bytes_for(25));
  std::latch ready(64);
  std::vector<std::thread> threads;
  threads.reserve(64);
  for (int i = 0; i < 64; ++i) {
    threads.emplace_back([&, i] {
      ready.arrive_and_wait();
      solver.prepare(low_bits(25) << i % 4);
    });
  }
  for (std::thread& thread : threads) thread.join();
  EXPECT_LT(solver.solved(), 16 * bit(25));
}

TEST(SpotSolver, WorksInAChildThatWasForkedDuringASolve) {
  const Game game = game_of("6x6");
  SpotSolver solver(game, bytes_for(24));
  std::atomic<bool> stop = false;
  std::thread busy([&] {
    for (int i = 0; !stop; ++i) solver.prepare(low_bits(24) << i % 2);
  });
  while (solver.solved() == 0) std::this_thread::yield();
  for (int round = 0; round < 5 && !HasFailure(); ++round) {
    const pid_t child = ::fork();
    if (child == 0) {
      ::alarm(60);
      const Mask dot = bit(35);
      ::_exit(solver.values({&dot, 1})[0].outcome);
    }
    int status = 0;
    ::waitpid(child, &status, 0);
    EXPECT_TRUE(WIFEXITED(status) && WEXITSTATUS(status) == CROSSDOT_LOSS) << status;
  }
  stop = true;
  busy.join();
}

}  // namespace
}  // namespace crossdot::test
