// The file that tbgen writes: links, files that are in the way, locks, and the version of zstd.
#include <fcntl.h>
#include <gmock/gmock.h>
#include <unistd.h>
#include <zstd.h>

#include "support/partial.h"
#include "support/sharded_run.h"

namespace crossdot::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

TEST(OutputFile, ALinkStaysAndItsTargetIsReplaced) {
  for (const std::string old : {"true", "echo old >far/t"}) {
    const Sandbox box;
    const Result result = box.run("mkdir far && ln -s t far/near && ln -s far/near link && " + old +
                                  " && tbgen 4x4 -o link --force && tbverify far/t");
    EXPECT_EQ(result.exit_code, 0) << result;
    EXPECT_EQ(box.run("readlink link far/near; ls far").out, "far/near\nt\nnear\nt\n");
    EXPECT_THAT(box.files(), ElementsAre("far", "link"));
  }
}

TEST(OutputFile, ALinkThatLeadsNowhereIsRefused) {
  const Sandbox box;
  const Result loop = box.run("ln -s loop loop; tbgen 4x4 -o loop");
  EXPECT_EQ(loop.exit_code, 1);
  EXPECT_THAT(loop.err, HasSubstr("cannot write loop: Too many levels of symbolic links"));
  const Result lost = box.run("ln -s gone/t lost; tbgen 4x4 -o lost");
  EXPECT_EQ(lost.exit_code, 1);
  EXPECT_THAT(lost.err, HasSubstr("the folder gone does not exist"));
  EXPECT_THAT(box.files(), ElementsAre("loop", "lost"));
}

TEST(OutputFile, IsNeverTheInput) {
  for (const std::string command :
       {"tbgen ring.txt -o ./ring.txt", "ln -s ring.txt t; tbgen ring.txt -o t",
        "ln -s ring.txt shape; tbgen shape -o ring.txt", "ln -s ring.txt ring.cdtb; tbgen ring.txt",
        "ln ring.txt t.partial; tbgen t.partial -o t"}) {
    const Sandbox box;
    write_file(box.path("ring.txt"), "111\n101\n111\n");
    const Result result = box.run(command);
    EXPECT_EQ(result.exit_code, 2) << command;
    EXPECT_THAT(result.err, HasSubstr("would overwrite the input")) << command;
    EXPECT_EQ(read_file(box.path("ring.txt")), "111\n101\n111\n") << command;
  }
  EXPECT_EQ(Sandbox().run("tbgen 4x4 -o 4x4 && tbgen 4x4 -o 4x4").exit_code, 0);
}

TEST(OutputFile, ReplacesAnythingButATableLikeItsOwnOnlyByForce) {
  const std::tuple<std::string, std::string, std::string> cases[] = {
      {"echo notes >4x4.cdtb", "4x4", "not a table"},
      {"touch 4x4.cdtb", "4x4", "not a table"},
      {"tbgen 4x4; printf '111\\n101\\n' >4x4.txt", "4x4.txt", "another board"},
      {"tbgen 4x4", "4x4 --normal -o 4x4.cdtb", "other rules"},
      {"tbgen 4x4 --value grundy -o 4x4.cdtb", "4x4", "4x4-grundy.cdtb"},
      {"tbgen 4x4; chmod a-w 4x4.cdtb", "4x4", "write-protected"},
      {"tbgen 4x4", "4x4 --compact -o 4x4.cdtb", "a full table"},
      {"tbgen 4x4; cp 4x4.cdtb full", "--from full --compact -o 4x4.cdtb", "a full table"},
      {"tbgen 4x4 --compact -o 4x4.cdtb", "4x4", "a compact table"},
      {"tbgen 4x4 --compact --solve-up-to 12 -o 4x4.cdtb", "4x4 --compact -o 4x4.cdtb", "to 12"},
      {"echo notes >4x4.cdtb; ln -s 4x4.cdtb link", "4x4 -o link", "not a table"},
      {"echo notes >4x4.cdtb", "2x2 4x4", "not a table"}};
  for (const auto& [before, job, cause] : cases) {
    const Sandbox box;
    ASSERT_EQ(box.run(before).exit_code, 0) << before;
    const std::string old = read_file(box.path("4x4.cdtb"));
    const std::vector<std::string> files = box.files();
    const Result refused = box.run("tbgen " + job);
    EXPECT_EQ(refused.exit_code, 1) << job;
    EXPECT_THAT(refused.err,
                testing::AllOf(HasSubstr(cause), HasSubstr("--force"), Not(HasSubstr("Solving"))));
    EXPECT_TRUE(read_file(box.path("4x4.cdtb")) == old) << job;
    EXPECT_EQ(box.files(), files) << job;
    EXPECT_EQ(box.run("tbgen --force " + job + " && tbverify 4x4.cdtb").exit_code, 0) << job;
  }
}

TEST(OutputFile, ReplacesATableLikeItsOwnAndKeepsItsMode) {
  for (const std::string job : {"4x4 -o t", "4x4 --compact -o t", "--game tic-tac-toe -o t"}) {
    const Result result = Sandbox().run("set -- " + job +
                                        "; tbgen -q $@ && chmod 640 t && truncate -s -9 t && tbgen "
                                        "-q $@ && tbverify t >/dev/null && stat -c %a t");
    EXPECT_EQ(result.out, "640\n") << job << result;
  }
}

TEST(OutputFile, SparesAFileThatAppearsDuringTheRun) {
  const Sandbox box;
  const pid_t run = box.start("exec tbgen --level 9 --threads 1" + kShardedJob);
  ASSERT_TRUE(wait_for_bytes(box, 1));
  write_file(box.path("t.cdtb"), "notes");
  EXPECT_THAT(box.wait(run).err, HasSubstr("--force"));
  EXPECT_EQ(read_file(box.path("t.cdtb")), "notes");
  EXPECT_THAT(box.run("tbgen --level 9 --force" + kShardedJob).err, HasSubstr("Resuming"));
}

TEST(OutputFile, SparesFilesThatHaveItsScratchNames) {
  const std::tuple<std::string, std::string, int> cases[] = {
      {"4x4.cdtb.scratch", "4x4 --no-table", 0},
      {"4x4.cdtb.scratch.partial", "4x4 --no-table", 0},
      {"6x5.cdtb.scratch", "6x5 --no-table --memory 20M", 0},
      {"6x5.cdtb.scratch.partial", "6x5 --no-table --memory 20M", 1},
      {"t.partial", "4x4 --force -o t", 1},
      {"t.partial", "4x4 --compact -o t", 1},
      {"t.cdtb.partial.compact", "--compact" + kShardedJob, 1}};
  const std::string data = CROSSDOT_SOURCE_DIR "/data/";
  for (const std::string& contents :
       {std::string("notes"), std::string(9000, '\0') + "an image",
        read_file(data + "6x6-compact.cdtb"), read_file(data + "4x4.cdtb").substr(0, 2000)}) {
    for (const auto& [name, job, exit_code] : cases) {
      const Sandbox box;
      write_file(box.path(name), contents);
      EXPECT_EQ(box.run("tbgen " + job).exit_code, exit_code) << name << ": " << job;
      ASSERT_THAT(box.files(), ElementsAre(name)) << job;
      EXPECT_TRUE(read_file(box.path(name)) == contents) << name << ": " << job;
    }
  }
}

TEST(OutputFile, SparesAFinishedTableOfTheSameGameThatHasAScratchName) {
  const std::string compact = " --compact --solve-up-to 12";
  const std::pair<std::string, std::string> cases[] = {
      {"n.partial", "5x4 -o n"},
      {"n.partial", "5x4 -o n --force" + compact},
      {"n.partial", "--from full -o n" + compact},
      {"n.partial", "6x5 --memory 20M -o n"},
      {"n.partial.compact", "6x5 --memory 20M -o n" + compact},
      {"6x5.cdtb.scratch.partial", "6x5 --memory 20M --no-table"}};
  for (const std::string& kind : {std::string(), compact}) {
    const Sandbox box;
    ASSERT_EQ(box.run("tbgen 5x4 -o full && tbgen 5x4 -o 5x4.t" + kind).exit_code, 0);
    ASSERT_EQ(box.run("tbgen 6x5 -o 6x5.t" + kind).exit_code, 0);
    for (const auto& [name, job] : cases) {
      const std::string table = read_file(box.path(job.starts_with("6x5") ? "6x5.t" : "5x4.t"));
      write_file(box.path(name), table);
      EXPECT_THAT(box.run("tbgen " + job).err, HasSubstr(name + " is a table")) << job;
      EXPECT_TRUE(read_file(box.path(name)) == table) << job;
      std::filesystem::remove(box.path(name));
      EXPECT_THAT(box.files(), ElementsAre("5x4.t", "6x5.t", "full")) << job;
    }
  }
}

TEST(OutputFile, NeedsNoWritableFolderIfNothingIsWritten) {
  const Sandbox box;
  const std::string as_user = ::geteuid() == 0 ? "unshare -U " : "";
  if (box.run(as_user + "tbgen --version").exit_code != 0) GTEST_SKIP() << "root cannot step down";
  EXPECT_THAT(box.run("cd /proc; " + as_user + "tbgen 4x4").err, HasSubstr("cannot write"));
  const std::string sweep = "cd /proc; " + as_user + "tbgen 4x4 3x3 ";
  for (const std::string options : {"--dry-run", "--no-table"})
    EXPECT_EQ(box.run(sweep + options).exit_code, 0) << options;
}

TEST(OutputFile, IsLeftToTheHolderOfTheLock) {
  const Sandbox box;
  const int file = ::open(box.path("t.partial").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
  ASSERT_EQ(::lockf(file, F_TLOCK, 0), 0);
  const Result result = box.run("ln -s t link; tbgen 4x4 -o link");
  ::close(file);
  EXPECT_EQ(result.exit_code, 1);
  EXPECT_THAT(result.err, HasSubstr("another run is writing t"));
  EXPECT_THAT(box.files(), ElementsAre("link", "t.partial"));
}

TEST(OutputFile, RecordsItsZstdAndSaysWhenAnotherCarriesOn) {
  for (const unsigned version : {ZSTD_versionNumber(), 10302U}) {
    const Sandbox box;
    ASSERT_EQ(box.run("ulimit -f 6000; tbgen" + kShardedJob).exit_code, 1);
    const std::string partial = read_file(box.path("t.cdtb.partial"));
    EXPECT_TRUE(partial == as_partial(partial));
    write_file(box.path("t.cdtb.partial"), as_partial(partial, version));

    const Result result = box.run("tbgen" + kShardedJob);
    EXPECT_THAT(result.err, HasSubstr("Resuming"));
    if (version == ZSTD_versionNumber()) {
      EXPECT_THAT(result.err, Not(HasSubstr("zstd")));
    } else {
      EXPECT_THAT(result.err, HasSubstr(std::string("begun with zstd 1.3.2, and this is zstd ") +
                                        ZSTD_versionString()));
    }
    EXPECT_TRUE(read_file(box.path("t.cdtb")) == unbroken_table());
  }
}

}  // namespace
}  // namespace crossdot::test
