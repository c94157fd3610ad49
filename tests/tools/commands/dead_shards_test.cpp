// Runs in shards that keep no full table, and so delete each shard that no later one reads.
#include <gmock/gmock.h>

#include <csignal>
#include <fstream>
#include <random>

#include "cli/summary.h"
#include "run/generate.h"
#include "support/games.h"
#include "support/partial.h"
#include "support/sharded_run.h"

namespace crossdot::test {
namespace {

namespace fs = std::filesystem;
using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const std::string kCompactJob = "tbgen --compact --threads 1" + kShardedJob;

// Kills the job when it has finished so many shards. False if it was done before.
bool stop_after(const Sandbox& box, const std::string& job, const std::string& table, int shards) {
  const pid_t run = box.start("exec " + job);
  wait_for_remains(box, table, shards);
  ::kill(run, SIGKILL);
  return box.wait(run).exit_code != 0;
}

TEST(DeadShards, LeaveTheResultAsItIsInMemory) {
  const Sandbox box;
  for (const std::string job : {"6x5", "6x5 --game cram --normal", "13x2 --value grundy",
                                "13x2 --value distance", "30x1 --game kayles"}) {
    const Result sharded = box.run("tbgen --no-table --json --memory 19M " + job);
    EXPECT_THAT(sharded.err, HasSubstr(" shards")) << job;
    EXPECT_EQ(sharded.out, box.run("tbgen --no-table --json " + job).out);
    EXPECT_THAT(box.files(), IsEmpty());
  }
}

TEST(DeadShards, LeaveAsMuchOnTheDiskAsTheDryRunSays) {
  struct Watch : Observer {
    void planned(const Forecast& forecast) override { said = share_on_disk(forecast.plan, 1); }
    void progressed(double /*done*/) override {
      uintmax_t bytes = 0;
      for (const auto& file : fs::directory_iterator(folder)) bytes += file.file_size();
      peak = std::max(peak, static_cast<double>(bytes));
    }
    fs::path folder;
    double said = 0, peak = 0;
  } watch;
  const Sandbox box;
  watch.folder = box.path("t.partial.shards");
  Job job{game_of("6x5"), {}, box.path("t"), false};
  job.settings.memory = 20 << 20;
  job.settings.threads = 1;
  EXPECT_EQ(sum_of(generate(job, watch).counts.losses), 65'862'370);
  EXPECT_LT(watch.said, 0.8);
  EXPECT_NEAR(watch.peak / static_cast<double>(unbroken_table().size()), watch.said, 0.07);
  EXPECT_THAT(box.run("tbgen 6x5 --no-table --memory 20M --dry-run").out,
              ContainsRegex("live shards +at most [4-7][0-9.]+% of the full table"));
}

TEST(DeadShards, AKilledRunCarriesOnEvenIfAFileIsDamaged) {
  const Sandbox direct;
  ASSERT_EQ(direct.run("tbgen 6x5 --compact -o t.cdtb").exit_code, 0);
  std::mt19937 random(1);
  int resumed = 0;
  for (int round = 0; round < 6; ++round) {
    const Sandbox box;
    if (!stop_after(box, kCompactJob, "t.cdtb", 2 + 3 * round)) continue;
    if (round % 3 != 0 && fs::exists(box.path("t.cdtb.partial.shards"))) {
      for (const auto& file : fs::directory_iterator(box.path("t.cdtb.partial.shards"))) {
        std::string bytes = read_file(file.path());
        if (bytes.empty() || random() % 4 != 0) continue;
        bytes[random() % bytes.size()] ^= 1;
        write_file(file.path(), bytes);
      }
    }
    const Result result = box.run(kCompactJob);
    resumed += result.err.find("Resuming") != std::string::npos ? 1 : 0;
    EXPECT_THAT(box.files(), ElementsAre("t.cdtb")) << result;
    EXPECT_TRUE(read_file(box.path("t.cdtb")) == read_file(direct.path("t.cdtb"))) << round;
  }
  EXPECT_GT(resumed, 1);
}

TEST(DeadShards, ARunWithNoTableResumesToo) {
  const Sandbox box;
  const std::string job = "tbgen 8x4 --no-table --json --threads 1";
  ASSERT_TRUE(stop_after(box, job + " --memory 24M", "8x4.cdtb.scratch", 20));
  const Result result = box.run(job + " --memory 24M");
  EXPECT_THAT(result.err, HasSubstr("Resuming"));
  EXPECT_THAT(box.files(), IsEmpty());
  EXPECT_EQ(result.out, box.run(job).out);
}

TEST(DeadShards, OutlastTheirPartialFile) {
  const std::string job = "tbgen 6x5 --memory 20M --threads 1 --json ";
  for (const auto& [kind, table] :
       {std::pair<std::string, std::string>{"--no-table", "6x5.cdtb.scratch"},
        {"--compact -o t", "t"}}) {
    const Sandbox unbroken;
    const std::string run = job + kind, result = unbroken.run(run).out;
    const std::string partial = table + ".partial && ", file_and_run = partial + run;
    for (const std::string harm : {"truncate -s -1 ", "truncate -s 10 ", "rm "}) {
      const Sandbox box;
      // The limit lets the first shards through, which are the small ones.
      ASSERT_EQ(box.run("ulimit -f 100; " + run).exit_code, 1);
      const Result resumed = box.run(harm + file_and_run);
      EXPECT_THAT(resumed.err, HasSubstr("Resuming")) << harm << kind;
      EXPECT_EQ(resumed.out, result);
      EXPECT_EQ(box.run("cksum *").out, unbroken.run("cksum *").out);
    }
  }
}

TEST(DeadShards, AreNotTakenForThoseOfAnotherPlan) {
  const Sandbox box;
  ASSERT_EQ(box.run("ulimit -f 100; " + kCompactJob + " --solve-up-to 20").exit_code, 1);
  const Result result = box.run("truncate -s -1 t.cdtb.partial && " + kCompactJob +
                                " && tbgen 6x5 --compact && cmp t.cdtb 6x5-compact.cdtb");
  EXPECT_EQ(result.exit_code, 0) << result;
}

TEST(DeadShards, GoOnlyWhenTheirFolderIsSynced) {
  const Sandbox box;
  if (box.run("strace true").exit_code != 0) GTEST_SKIP() << "strace cannot run";
  ASSERT_EQ(box.run("strace -fy -e trace=%file,fsync -o calls " + kCompactJob).exit_code, 0);
  std::ifstream calls(box.path("calls"));
  bool synced = false;
  int deleted = 0;
  for (std::string call; std::getline(calls, call);) {
    const auto has = [&](const char* part) { return call.find(part) != std::string::npos; };
    if (has("fsync(") && has(".shards>")) synced = true;
    if (has(".shards/") && has("O_CREAT")) synced = false;
    if (!has(".shards/") || !has("unlink")) continue;
    ASSERT_TRUE(synced) << call;
    ++deleted;
  }
  EXPECT_GT(deleted, 0);
}

TEST(DeadShards, AnotherCommandDoesNotSpoilTheirRun) {
  const Sandbox box;
  const std::string job = "tbgen 8x4 --memory 24M --threads 1 -o t.cdtb";
  ASSERT_TRUE(stop_after(box, job + " --compact", "t.cdtb", 5));
  const std::string before = box.run("cksum t.cdtb.partial t.cdtb.partial.shards/*").out;
  EXPECT_THAT(box.run(job).err, HasSubstr("was begun with --compact"));
  EXPECT_THAT(box.run(job + " --compact --verify").err,
              HasSubstr("lacks shards that this run needs"));
  EXPECT_THAT(box.run(job + " --compact --solve-up-to 24").err, HasSubstr("--solve-up-to 25"));
  EXPECT_THAT(box.run(job + " --compact --level 3").err, HasSubstr("without --level"));
  EXPECT_EQ(box.run("cksum t.cdtb.partial t.cdtb.partial.shards/*").out, before);
}

TEST(DeadShards, StayForACheckAndForARunThatBeganAFullTable) {
  const Sandbox box;
  EXPECT_THAT(box.run("tbgen 6x5 --no-table --memory 20M --verify").out, HasSubstr("every value"));
  write_file(box.path("t.cdtb.partial"), as_partial(unbroken_table()));
  EXPECT_THAT(box.run(kCompactJob).err, HasSubstr("Resuming"));
  EXPECT_EQ(box.run("tbgen 6x5 --compact && cmp t.cdtb 6x5-compact.cdtb").exit_code, 0);
}

TEST(DeadShards, AFolderThatHasTheirNameIsSpared) {
  const Sandbox box;
  const Result result =
      box.run("mkdir t.cdtb.partial.shards; echo notes >t.cdtb.partial.shards/0; " + kCompactJob);
  EXPECT_THAT(result.err, HasSubstr("Move it away"));
  EXPECT_THAT(box.run("tbgen" + kShardedJob).err, HasSubstr("Move it away"));
  EXPECT_THAT(box.files(), ElementsAre("t.cdtb.partial.shards"));
  EXPECT_EQ(read_file(box.path("t.cdtb.partial.shards/0")), "notes\n");
}

}  // namespace
}  // namespace crossdot::test
