// What a run leaves of the process that called it: no thread, and a child can have runs of its own.
#include <gtest/gtest.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <filesystem>
#include <future>
#include <latch>
#include <thread>

#include "system/parallel.h"

// What `#pragma omp parallel` calls. The runtimes of GCC and LLVM both have it.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" void GOMP_parallel(void (*body)(void*), void* data, unsigned threads, unsigned flags);

namespace crossdot::test {
namespace {

// Returns only if three threads work at once.
void meet() {
  std::latch all_inside(3);
  parallel_for(3, 3, [&](size_t, int) { all_inside.arrive_and_wait(); });
}

int status_of_a_child_that_meets() {
  const pid_t child = ::fork();
  if (child == 0) {
    ::alarm(60);
    meet();
    ::_exit(0);
  }
  int status = -1;
  ::waitpid(child, &status, 0);
  return status;
}

TEST(Fork, AChildHasThreadsAfterARunOfItsParent) {
  meet();
  EXPECT_EQ(status_of_a_child_that_meets(), 0);
}

TEST(Fork, AChildHasThreadsDuringARunOfItsParent) {
  std::latch all_inside(3), released(1);
  [[maybe_unused]] auto run = std::async(std::launch::async, [&] {
    parallel_for(3, 3, [&](size_t, int) {
      all_inside.count_down();
      released.wait();
    });
  });
  all_inside.wait();
  EXPECT_EQ(status_of_a_child_that_meets(), 0);
  released.count_down();
}

void in_a_region_of_the_host(std::function<void()> body) {
  GOMP_parallel([](void* call) { (*static_cast<std::function<void()>*>(call))(); }, &body, 2, 0);
}

TEST(Fork, AChildHasThreadsAfterItsParentUsedOpenMP) {
  in_a_region_of_the_host([] {});
  EXPECT_EQ(status_of_a_child_that_meets(), 0);
}

TEST(WithThreads, LeavesThePoolOfTheHostAlone) {
  static thread_local int kept = 0;
  in_a_region_of_the_host([] { kept = 101; });
  meet();
  in_a_region_of_the_host([] { EXPECT_EQ(kept, 101); });
}

TEST(WithThreads, HasItsThreadsInsideARegionOfTheHost) {
  std::atomic<int> met = 0;
  in_a_region_of_the_host([&] {
    meet();
    ++met;
  });
  EXPECT_EQ(met, 2);
}

#ifdef __linux__
TEST(WithThreads, LeavesNoThreadBehind) {
  const auto threads = [] {
    return std::distance(std::filesystem::directory_iterator("/proc/self/task"), {});
  };
  const auto before = threads();
  meet();
  // The system lists a thread for a moment after it has been joined.
  for (int tries = 0; tries < 1000 && threads() > before; ++tries)
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  EXPECT_LE(threads(), before);
}
#endif

}  // namespace
}  // namespace crossdot::test
