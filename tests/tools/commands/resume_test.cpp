// Runs past memory: stopped in every way, and carried on.
#include <gmock/gmock.h>

#include <csignal>
#include <random>

#include "support/games.h"
#include "support/partial.h"
#include "support/sharded_run.h"

namespace crossdot::test {
namespace {

using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;

// Returns how many shards the run said that it took over.
int expect_to_finish(const Sandbox& box, const std::string& job = kShardedJob) {
  const Result result = box.run("tbgen" + job);
  EXPECT_EQ(result.exit_code, 0) << result;
  EXPECT_THAT(box.files(), ElementsAre("t.cdtb"));
  EXPECT_TRUE(read_file(box.path("t.cdtb")) == unbroken_table());
  const size_t at = result.err.find("partial: ");
  return at == std::string::npos ? 0 : std::stoi(result.err.substr(at + 9));
}

void leave_partial(const Sandbox& box, size_t bytes) {
  write_file(box.path("t.cdtb.partial"), as_partial(unbroken_table()).substr(0, bytes));
}

TEST(Sharded, StaysInItsBudgetAndGivesTheSameValues) {
  const Result result = Sandbox().run("tbgen" + kShardedJob);
  EXPECT_THAT(result.err, ContainsRegex("in [0-9]+ shards"));
  EXPECT_THAT(result.out, ContainsRegex("peak memory +1?[0-9]\\.[0-9]+ MiB"));
  const Solved sharded(format::Bytes(unbroken_table().begin(), unbroken_table().end()));
  EXPECT_TRUE(sharded.blocks() == Solved(game_of("6x5")).blocks());
}

TEST(Resume, AfterKillsAtSeededMoments) {
  std::mt19937 random(1);
  int resumed = 0;
  for (int round = 0; round < 8; ++round) {
    const Sandbox box;
    for (size_t bytes = 0;
         (bytes += random() % (unbroken_table().size() / 2)) < unbroken_table().size();) {
      const pid_t run =
          box.start("exec tbgen" + kShardedJob + " --threads " + std::to_string(1 + random() % 3));
      ASSERT_TRUE(wait_for_bytes(box, bytes));
      ::kill(run, SIGKILL);
      box.wait(run);
      const std::filesystem::path partial = box.path("t.cdtb.partial");
      if (std::filesystem::exists(partial) && read_file(partial) == unbroken_table())
        std::filesystem::rename(partial, box.path("t.cdtb"));  // it was killed just before that
      if (std::filesystem::exists(box.path("t.cdtb"))) {       // too late: then it must be whole
        EXPECT_TRUE(read_file(box.path("t.cdtb")) == unbroken_table());
        break;
      }
    }
    resumed += expect_to_finish(box) > 0 ? 1 : 0;
  }
  EXPECT_GT(resumed, 0);
}

TEST(Resume, AfterCtrlC) {
  const Sandbox box;
  const std::string slow_job = "tbgen 6x5 --memory 20M --level 12 -o t.cdtb";
  const pid_t run = box.start("exec " + slow_job);
  ASSERT_TRUE(wait_for_bytes(box, unbroken_table().size() / 4));
  ::kill(run, SIGINT);
  const Result stopped = box.wait(run);
  EXPECT_EQ(stopped.exit_code, 128 + SIGINT);
  EXPECT_THAT(stopped.err, HasSubstr("The same command carries on"));
  EXPECT_THAT(box.files(), ElementsAre("t.cdtb.partial"));
  EXPECT_THAT(box.run("tbgen" + kShardedJob).err, HasSubstr("was begun with --level 12"));
  EXPECT_THAT(box.run(slow_job).err, HasSubstr("Resuming"));
}

TEST(Resume, AfterAFullDisk) {
  const Sandbox box;
  const Result full = box.run("ulimit -f 6000; tbgen" + kShardedJob);
  EXPECT_EQ(full.exit_code, 1);
  EXPECT_THAT(full.err, HasSubstr("the same command carries on"));
  EXPECT_THAT(box.files(), ElementsAre("t.cdtb.partial"));
  EXPECT_GT(expect_to_finish(box), 0);
}

TEST(Resume, ATornEndLosesOnlyThatEnd) {
  const size_t size = unbroken_table().size();
  int before = 0;
  for (const size_t bytes :
       {size_t{0}, size_t{10}, size_t{500}, size / 3, size / 3 * 2, size - 1, size}) {
    const Sandbox cut, garbled;
    leave_partial(cut, bytes);
    const int shards = expect_to_finish(cut);
    EXPECT_GE(shards, bytes < size / 3 || bytes == size ? before : before + 1) << bytes;
    before = shards;

    write_file(garbled.path("t.cdtb.partial"),
               as_partial(unbroken_table()).substr(0, bytes) + std::string(100000, '\0'));
    EXPECT_EQ(expect_to_finish(garbled), shards) << bytes;
  }
}

TEST(Resume, TakesItsPlanFromThePartialFile) {
  const Sandbox box;
  leave_partial(box, unbroken_table().size() / 2);
  EXPECT_GT(expect_to_finish(box, " 6x5 -o t.cdtb"), 0);
}

TEST(Resume, RefusesAPartialFileOfSomethingElse) {
  const Sandbox box;
  for (const std::string& contents :
       {as_partial(unbroken_table()).substr(0, 1000000), std::string("my notes")}) {
    write_file(box.path("t.cdtb.partial"), contents);
    const Result result = box.run("tbgen --normal" + kShardedJob);
    EXPECT_EQ(result.exit_code, 1);
    EXPECT_THAT(result.err, HasSubstr("t.cdtb.partial was made for another board or other rules"));
    EXPECT_TRUE(read_file(box.path("t.cdtb.partial")) == contents);
  }
}

TEST(Resume, RefusesASecondRunWhileTheFirstLives) {
  const Sandbox box;
  const pid_t first = box.start("exec tbgen 6x5 --solver plain -o t.cdtb");
  ASSERT_TRUE(wait_for_bytes(box, 1));
  ::kill(first, SIGSTOP);
  const Result second = box.run("tbgen" + kShardedJob);
  EXPECT_EQ(second.exit_code, 1);
  EXPECT_THAT(second.err, HasSubstr("another run is writing t.cdtb"));
  EXPECT_THAT(box.files(), ElementsAre("t.cdtb.partial"));

  // That run has no shards, so there is nothing to keep.
  ::kill(first, SIGINT);
  ::kill(first, SIGCONT);
  EXPECT_EQ(box.wait(first).exit_code, 128 + SIGINT);
  EXPECT_THAT(box.files(), testing::IsEmpty());
}

}  // namespace
}  // namespace crossdot::test
