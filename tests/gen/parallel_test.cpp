// The parallel loop.
#include "system/parallel.h"

#include <gmock/gmock.h>
#include <omp.h>

#include <atomic>
#include <future>
#include <latch>

namespace crossdot::test {
namespace {

TEST(ParallelFor, CallsEachIndexOnceAndLendsAThreadNumberToOneCallAtATime) {
  for (int round = 0; round < 300; ++round) {
    const int threads = 1 + round % 7;
    std::vector<int> calls(round % 50);
    std::vector<std::atomic<int>> users(threads);
    parallel_for(threads, calls.size(), [&](size_t i, int thread) {
      EXPECT_EQ(++users.at(thread), 1);
      ++calls[i];
      --users[thread];
    });
    ASSERT_THAT(calls, testing::Each(1)) << round;
  }
}

TEST(ParallelFor, RunsCallsSideBySide) {
  std::latch all_inside(3);
  std::vector<int> threads(3);
  parallel_for(3, 3, [&](size_t i, int thread) {
    all_inside.arrive_and_wait();
    threads[i] = thread;
  });
  EXPECT_THAT(threads, testing::UnorderedElementsAre(0, 1, 2));
}

TEST(ParallelFor, ThrowsTheErrorOfTheLowestIndexAndStops) {
  std::latch second_fails(1);
  std::atomic<int> calls = 0;
  const auto body = [&](size_t i, int) {
    ++calls;
    if (i == 0) second_fails.wait();
    if (i == 1) second_fails.count_down();
    throw std::runtime_error(std::to_string(i));
  };
  EXPECT_THAT([&] { parallel_for(2, 1000, body); },
              testing::ThrowsMessage<std::runtime_error>(testing::StrEq("0")));
  EXPECT_EQ(calls, 2);
}

TEST(ParallelFor, DoesNotWaitForTheThreadsOfAnotherRun) {
  constexpr int kThreads = 8;
  std::latch all_held(kThreads), released(1);
  auto holder = std::async(std::launch::async, [&] {
    parallel_for(kThreads, kThreads, [&](size_t, int) {
      all_held.count_down();
      released.wait();
    });
  });
  all_held.wait();
  std::atomic<size_t> sum = 0;
  parallel_for(kThreads, 100, [&](size_t i, int) { sum += i; });
  released.count_down();
  holder.get();
  EXPECT_EQ(sum, 4950);
}

TEST(WithThreads, RunsAllItsLoopsOnTheSameThreadsInARegion) {
  static thread_local int loops_joined = 0;
  std::vector<int> joined(3), levels(3);
  with_threads(3, [&] {
    for (int loop = 0; loop < 20; ++loop) {
      std::latch all_inside(3);
      parallel_for(3, 3, [&](size_t i, int) {
        all_inside.arrive_and_wait();
        joined[i] = loops_joined = loop == 0 ? 1 : loops_joined + 1;
        levels[i] = omp_get_level();
      });
    }
  });
  EXPECT_THAT(joined, testing::Each(20));
  EXPECT_THAT(levels, testing::Each(1));
}

TEST(WithThreads, GoesOnAfterALoopHasFailedAndThrowsItsOwnError) {
  std::atomic<size_t> sum = 0;
  const auto run = [&] {
    EXPECT_THROW(parallel_for(3, 9, [](size_t, int) { throw std::bad_alloc(); }), std::bad_alloc);
    parallel_for(3, 10, [&](size_t tens, int) {
      parallel_for(3, 10, [&](size_t ones, int) { sum += 10 * tens + ones; });
    });
    throw std::range_error("the run");
  };
  EXPECT_THROW(with_threads(3, run), std::range_error);
  EXPECT_EQ(sum, 4950);
}

}  // namespace
}  // namespace crossdot::test
