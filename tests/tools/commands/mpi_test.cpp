// tbgen-mpi under a real mpirun.
#include <gmock/gmock.h>

#include <csignal>

#include "support/sharded_run.h"

namespace crossdot::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// Ranks talk through shared memory alone, and there may be more of them than cores.
std::string mpirun(int ranks) {
  return "OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1 OMPI_MCA_pml=ob1 "
         "OMPI_MCA_btl=^tcp,openib,ofi,uct "
         "exec mpirun --oversubscribe --bind-to none -n " +
         std::to_string(ranks) + " ";
}

int occurrences(const std::string& text, const std::string& part) {
  int count = 0;
  for (size_t at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
  return count;
}

class Mpi : public testing::Test {
 protected:
  void SetUp() override {
    if (!std::filesystem::exists(CROSSDOT_BIN_DIR "/tbgen-mpi"))
      GTEST_SKIP() << "built without MPI";
  }

  Sandbox box;
};

TEST_F(Mpi, RanksWriteTheSameGrundyValues) {
  const std::string job = " 13x2 --value grundy --memory 24M -o ";
  ASSERT_EQ(box.run(mpirun(2) + "tbgen-mpi" + job + "ranks.cdtb").exit_code, 0);
  EXPECT_EQ(box.run("tbgen" + job + "alone.cdtb && cmp ranks.cdtb alone.cdtb").exit_code, 0);
}

TEST_F(Mpi, AnyNumberOfRanksWritesTheSameBytes) {
  for (int ranks = 1; ranks <= 3; ++ranks) {
    const Result result = box.run(mpirun(ranks) + "tbgen-mpi" + kShardedJob);
    ASSERT_EQ(result.exit_code, 0) << result;
    EXPECT_EQ(occurrences(result.out, "65,862,370"), 1);
    EXPECT_EQ(occurrences(result.err, "Solving"), 1);
    EXPECT_TRUE(read_file(box.path("t.cdtb")) == unbroken_table()) << ranks;
    std::filesystem::remove(box.path("t.cdtb"));
  }
}

TEST_F(Mpi, WritesTheSameCompactTable) {
  const Result result = box.run(
      "(" + mpirun(2) +
      "tbgen-mpi 6x5 --compact -o t.cdtb) && tbgen 6x5 --compact && cmp t.cdtb 6x5-compact.cdtb");
  EXPECT_EQ(result.exit_code, 0) << result;
  EXPECT_THAT(box.files(), ElementsAre("6x5-compact.cdtb", "t.cdtb"));
}

TEST_F(Mpi, RanksFindTheSameResultWithNoTable) {
  const std::string job = " 6x5 --no-table --json";
  EXPECT_EQ(box.run(mpirun(3) + "tbgen-mpi" + job).out, box.run("tbgen" + job).out);
  EXPECT_THAT(box.files(), testing::IsEmpty());
}

TEST_F(Mpi, ARankThatCannotWriteStopsTheOthers) {
  const std::string job = mpirun(2) +
                          "bash -c '[[ $OMPI_COMM_WORLD_RANK == $CRAMPED ]] && ulimit -f 100; "
                          "OMPI_MCA_btl=self,tcp OMPI_MCA_btl_tcp_if_include=lo exec tbgen-mpi" +
                          kShardedJob + "'";
  for (const char* setting : {"export CRAMPED=0; ", "export CRAMPED=1; "}) {
    const Result result = box.run(setting + job);
    EXPECT_EQ(occurrences(result.err, "File too large"), 1) << result;
    EXPECT_THAT(result.err, HasSubstr("the same command carries on"));
  }
  EXPECT_EQ(box.run("tbgen" + kShardedJob).exit_code, 0);
  EXPECT_TRUE(read_file(box.path("t.cdtb")) == unbroken_table());
}

TEST_F(Mpi, AForemanThatCannotStartEndsTheJob) {
  const Result result =
      box.run(mpirun(2) + "--timeout 60 bash -c 'ulimit -s 1000000 -v 3000000; exec tbgen-mpi" +
              kShardedJob + "'");
  EXPECT_EQ(result.exit_code, 1) << result;
  EXPECT_EQ(occurrences(result.err, "cannot start the thread"), 1) << result;
}

TEST_F(Mpi, ShardsEvenWhatFitsInMemory) {
  EXPECT_THAT(box.run(mpirun(1) + "tbgen-mpi 5x5 --game cram -o one").err, HasSubstr(" shards"));
  EXPECT_EQ(box.run(mpirun(3) + "tbgen-mpi 5x5 --game cram -o three").exit_code, 0);
  EXPECT_TRUE(read_file(box.path("one")) == read_file(box.path("three")));
}

TEST_F(Mpi, RankZeroAloneReportsErrors) {
  const Result usage = box.run(mpirun(3) + "tbgen-mpi 9x9");
  EXPECT_EQ(usage.exit_code, 2);
  EXPECT_EQ(occurrences(usage.err, "too large"), 1) << usage;
  const Result folder = box.run(mpirun(2) + "tbgen-mpi 5x5 -o nowhere/t");
  EXPECT_EQ(folder.exit_code, 1);
  EXPECT_EQ(occurrences(folder.err, "does not exist"), 1) << folder;
  const Result kept = box.run("echo notes >t; " + mpirun(2) + "tbgen-mpi 5x5 -o t");
  EXPECT_EQ(occurrences(kept.err, "--force"), 1) << kept;
  EXPECT_EQ(read_file(box.path("t")), "notes\n");
}

TEST_F(Mpi, ADeadRankEndsTheJobAndOtherRanksResumeIt) {
  const std::string job = " 6x5 --memory 20M --level 9 --threads 1";
  ASSERT_EQ(box.run("tbgen" + job + " -o whole").exit_code, 0);
  const std::string whole = read_file(box.path("whole"));

  const pid_t launcher =
      box.start(mpirun(3) + "bash -c 'echo $$ >../rank$OMPI_COMM_WORLD_RANK; exec tbgen-mpi" + job +
                " -o t.cdtb'");
  ASSERT_TRUE(wait_for_bytes(box, whole.size() / 4));
  ::kill(std::stoi(read_file(box.path("../rank1"))), SIGKILL);
  EXPECT_NE(box.wait(launcher).exit_code, 0);
  EXPECT_THAT(box.files(), ElementsAre("t.cdtb.partial", "t.cdtb.partial.shards", "whole"));
  ASSERT_EQ(box.run("cp t.cdtb.partial u.partial; cp -r t.cdtb.partial.shards u.partial.shards")
                .exit_code,
            0);

  const Result resumed = box.run(mpirun(2) + "tbgen-mpi" + job + " -o t.cdtb");
  EXPECT_THAT(resumed.err, HasSubstr("Resuming")) << resumed;
  EXPECT_TRUE(read_file(box.path("t.cdtb")) == whole);

  // tbgen takes up the shard files too, also where the table has lost its end.
  EXPECT_THAT(box.run("truncate -s -100000 u.partial; tbgen" + job + " -o u").err,
              HasSubstr("Resuming"));
  EXPECT_TRUE(read_file(box.path("u")) == whole);
  EXPECT_THAT(box.files(), ElementsAre("t.cdtb", "u", "whole"));
}

}  // namespace
}  // namespace crossdot::test
