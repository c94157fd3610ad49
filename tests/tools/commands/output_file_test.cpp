// The file that tbgen writes: links, its own input, locks, and the version of zstd.
#include <fcntl.h>
#include <gmock/gmock.h>
#include <unistd.h>
#include <zstd.h>

#include "support/sharded_run.h"
#include "write/table_writer.h"

namespace crossdot::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

TEST(OutputFile, ALinkStaysAndItsTargetIsReplaced) {
  for (const std::string old : {"true", "echo old >far/t"}) {
    const Sandbox box;
    const Result result = box.run("mkdir far && ln -s t far/near && ln -s far/near link && " + old +
                                  " && tbgen 4x4 -o link && tbverify far/t");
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

TEST(OutputFile, IsLeftToTheHolderOfEitherKindOfLock) {
  const Sandbox box;
  const int file = ::open(box.path("t.partial").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
  ASSERT_EQ(::lockf(file, F_TLOCK, 0), 0);
  const Result posix = box.run("ln -s t link; tbgen 4x4 -o link");
  ::close(file);
  for (const Result& result : {posix, box.run("flock t.partial tbgen 4x4 -o t")}) {
    EXPECT_EQ(result.exit_code, 1);
    EXPECT_THAT(result.err, HasSubstr("another run is writing t"));
  }
  EXPECT_THAT(box.files(), ElementsAre("link", "t.partial"));
}

TEST(OutputFile, RecordsItsZstdAndSaysWhenAnotherCarriesOn) {
  for (const unsigned version : {ZSTD_versionNumber(), 10302U}) {
    const Sandbox box;
    ASSERT_EQ(box.run("ulimit -f 6000; tbgen" + kShardedJob).exit_code, 1);
    const std::string partial = read_file(box.path("t.cdtb.partial"));
    const format::Bytes left(partial.begin(), partial.end());
    EXPECT_TRUE(left == with_zstd_stamp(left, ZSTD_versionNumber()));
    const format::Bytes stamped = with_zstd_stamp(left, version);
    write_file(box.path("t.cdtb.partial"), {stamped.begin(), stamped.end()});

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
