// The tools in containers and under the system's limits.
#include <gmock/gmock.h>

#include <csignal>

#include "support/sharded_run.h"

namespace crossdot::test {
namespace {

using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(Limits, ThreadsGiveWayToALimitOnAddressSpace) {
  for (const std::string limit : {"-v 1048576", "-d 1048576", "-v 1048576 -s 262144"}) {
    const Sandbox box;
    const Result result = box.run("tbgen 6x5 --quiet -o free && ulimit " + limit +
                                  " && tbgen 6x5 --threads 500 && cmp free 6x5.cdtb && "
                                  "OMP_NUM_THREADS=500 tbverify free --sample 1000");
    EXPECT_EQ(result.exit_code, 0) << limit << '\n' << result;
    EXPECT_THAT(result.err, ContainsRegex("with [0-9]{1,2} threads")) << limit;
    EXPECT_THAT(box.files(), ElementsAre("6x5.cdtb", "free")) << limit;
  }
}

TEST(Limits, ThreadsGiveWayToTheStacksOfOpenMP) {
  for (const std::string setting :
       {"ulimit -v 8000000; OMP_STACKSIZE=512M", "ulimit -v 8000000; OMP_STACKSIZE=' 1 g '",
        "ulimit -d 8000000; GOMP_STACKSIZE=524288"}) {
    const Result result = Sandbox().run(setting + " tbgen 6x5 --threads 32");
    EXPECT_EQ(result.exit_code, 0) << setting << result;
    EXPECT_THAT(result.err, ContainsRegex("with 1?[0-9] threads")) << setting;
  }
  EXPECT_EQ(Sandbox().run("OMP_STACKSIZE=1000000G tbgen 5x5 --threads 2").exit_code, 0);
}

TEST(Limits, ThePlanKeepsToTheThreadLimitOfOpenMP) {
  EXPECT_THAT(Sandbox().run("OMP_THREAD_LIMIT=3 tbgen 6x5 --threads 8 --dry-run").out,
              HasSubstr(" 3 threads\n"));
}

// No thread can have a stack that is larger than the processor's address space.
TEST(Limits, ARunGoesOnWithoutThreadsThatCannotStart) {
  const Sandbox box;
  const std::string limit = "ulimit -s $((1 << 47))";
  if (box.run(limit + " && tbgen --version").exit_code != 0) GTEST_SKIP() << "stacks are limited";
  const Result result = box.run(limit + " && tbgen --threads 4" + kShardedJob);
  ASSERT_EQ(result.exit_code, 0) << result;
  EXPECT_THAT(result.err, HasSubstr("with 4 threads"));
  EXPECT_TRUE(read_file(box.path("t.cdtb")) == unbroken_table());
}

TEST(Limits, DefaultThreadsAreTheAllowedCoresUnlessTheEnvironmentSays) {
  const std::string on_one_core =
      " taskset -c \"$(taskset -cp $$ | grep -oE '[0-9]+$')\" tbgen 4x4 --dry-run";
  EXPECT_THAT(Sandbox().run("unset OMP_NUM_THREADS;" + on_one_core).out, HasSubstr(" 1 thread\n"));
  EXPECT_THAT(Sandbox().run("OMP_NUM_THREADS=3" + on_one_core).out, HasSubstr(" 3 threads\n"));
}

// OpenMP pins the first thread before main(), so the cores of that thread are not the process's.
TEST(Limits, PinnedThreadsAreAsManyAndEachOnItsPlace) {
  const Sandbox box;
  const std::string pin = "OMP_PROC_BIND=close OMP_PLACES=threads ";
  const std::string threads = "tbgen 5x4 --dry-run | grep -oE '[0-9]+ threads?$'";
  const Result free = box.run(threads);
  ASSERT_EQ(free.exit_code, 0) << free;
  EXPECT_EQ(box.run(pin + threads).out, free.out);
  if (free.out == "1 thread\n") GTEST_SKIP() << "there is one core";
  const Result places =
      box.run(pin + "OMP_DISPLAY_AFFINITY=true OMP_AFFINITY_FORMAT='on %A' " +
              "tbgen 5x4 --threads 2 2>&1 | grep -xE 'on [0-9]+' | sort -u | wc -l");
  EXPECT_EQ(places.out, "2\n") << places;
}

TEST(Limits, AFileSystemThatReportsNoSizesIsNotFull) {
  const Sandbox box;
  const std::string on_ramfs = "mkdir -p ram && unshare -Urm sh -c 'mount -t ramfs none ram && ";
  if (box.run(on_ramfs + "true'").exit_code != 0) GTEST_SKIP() << "this user cannot mount a ramfs";
  const Result result = box.run(on_ramfs + "tbgen 4x4 -o ram/t && tbverify ram/t'");
  EXPECT_EQ(result.exit_code, 0) << result;
}

class FirstProcess : public testing::TestWithParam<int> {
 protected:
  void SetUp() override {
    if (box.run("unshare -Urpf true").exit_code != 0) GTEST_SKIP() << "no namespaces for this user";
  }

  // Runs a command as process 1, and signals it once the shell's test `ready` holds.
  Result stop(const std::string& command, const std::string& ready) const {
    return box.run("set -m; unshare -Urpf " + command + " & set +m; until " + ready +
                   "; do kill -0 $! || exit; sleep 0.01; done; kill -" +
                   std::to_string(GetParam()) + " -- -$!; wait $!");
  }

  Sandbox box;
};

TEST_P(FirstProcess, TbgenStopsAndLeavesNothing) {
  const Result result = stop("tbgen 6x5 --solver plain --threads 1 -o t", "[ -s t.partial ]");
  EXPECT_EQ(result.exit_code, 128 + GetParam()) << result;
  EXPECT_THAT(box.files(), IsEmpty());
}

TEST_P(FirstProcess, AToolThatWaitsForInputStops) {
  ASSERT_EQ(box.run("mkfifo in").exit_code, 0);
  const Result result = stop("tbplay --board 4x4 <>in >out", "[ -s out ]");
  EXPECT_EQ(result.exit_code, 128 + GetParam()) << result;
}

INSTANTIATE_TEST_SUITE_P(Signals, FirstProcess, testing::Values(SIGTERM, SIGINT));

}  // namespace
}  // namespace crossdot::test
