// Plans, and the limits that they are made for.
#include "plan/plan.h"

#include <gmock/gmock.h>

#include "support/games.h"
#include "support/process.h"
#include "system/machine.h"
#include "write/page_builder.h"

namespace crossdot::test {
namespace {

constexpr uint64_t kMiB = 1 << 20;

TEST(Plan, ShardsOnlyWhenItMust) {
  EXPECT_EQ(make_plan(game_of("7x5"), {}, 2048 * kMiB).shard_cells, 0);
  const Plan tight = make_plan(game_of("7x5"), {}, 256 * kMiB);
  EXPECT_GT(tight.shard_cells, 0);
  EXPECT_LE(tight.memory_bytes, 256 * kMiB);
}

TEST(Plan, GivesUpThreadsRatherThanChangeItsShards) {
  Settings one, many;
  one.threads = 1;
  many.threads = 500;
  const Plan lone = make_plan(game_of("7x5"), one, 256 * kMiB);
  const Plan crowded = make_plan(game_of("7x5"), many, 256 * kMiB);
  EXPECT_EQ(crowded.shard_cells, lone.shard_cells);
  EXPECT_THAT(crowded.settings.threads, testing::AllOf(testing::Ge(2), testing::Lt(500)));
  EXPECT_LE(crowded.memory_bytes, 256 * kMiB);
}

TEST(Plan, KnowsTheDecodedSize) {
  for (const Game& game :
       {game_of("5x5"), game_of("tri6"), game_of("2x1"), game_of("3x3", "tic-tac-toe")}) {
    EXPECT_NEAR(make_plan(game, {}, UINT64_MAX).decoded_bytes, Solved(game).info().decoded_bytes,
                0.01);
  }
}

TEST(Machine, TakesTheTightestLimitOfItsControlGroups) {
  const Sandbox root;
  const auto put = [&](const std::string& name, const std::string& text) {
    std::filesystem::create_directories(root.path(name).parent_path());
    write_file(root.path(name), text);
  };
  put("proc/meminfo", "MemTotal: 9000 kB\nMemAvailable:   8000 kB\n");
  EXPECT_EQ(available_memory(root.path()), 8000 * 1024);

  put("proc/self/cgroup", "4:cpu,memory:/old\n0::/jobs/7\n");
  put("sys/fs/cgroup/jobs/7/memory.max", "max\n");
  put("sys/fs/cgroup/jobs/memory.max", "5000000\n");
  EXPECT_EQ(available_memory(root.path()), 5000000);

  put("sys/fs/cgroup/memory/old/memory.limit_in_bytes", "3000000\n");
  EXPECT_EQ(available_memory(root.path()), 3000000);
}

TEST(BuildPages, KeepsTheOrderAndStopsAtAnError) {
  const auto make = [](size_t index, int) {
    if (index == 200) throw std::runtime_error("no page");
    return format::Bytes(index % 7 == 0 ? 100000 : 1, index);
  };
  std::vector<size_t> seen;
  const auto sink = [&](format::ByteView page) { seen.push_back(page[0]); };
  build_pages(4, 200, make, sink);
  EXPECT_EQ(seen.size(), 200);
  EXPECT_TRUE(std::is_sorted(seen.begin(), seen.end()));
  EXPECT_THROW(build_pages(4, 250, make, sink), std::runtime_error);
}

}  // namespace
}  // namespace crossdot::test
