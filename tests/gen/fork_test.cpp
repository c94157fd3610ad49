// What a run leaves of the process that called it: no thread, and a child can have runs of its own.
#include <gtest/gtest.h>
#include <omp.h>
#include <sys/wait.h>
#include <unistd.h>

#include <filesystem>
#include <future>
#include <latch>
#include <thread>

#include "system/parallel.h"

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

#if defined(__linux__) && !defined(KMP_VERSION_MAJOR)  // LLVM's runtime keeps its threads, asleep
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
