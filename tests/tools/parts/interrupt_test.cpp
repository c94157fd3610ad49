// Ctrl-C at each step of a run, and what it leaves behind.
#include <gmock/gmock.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>

#include "run/generate.h"
#include "support/games.h"
#include "support/partial.h"
#include "support/process.h"
#include "tbgen/report.h"

namespace crossdot::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

constexpr int kInterrupted = 128 + SIGINT;

// tbgen's report, which raises SIGINT at the given step.
class Interrupter : public RunReport {
 public:
  Interrupter(const Request& request, int step)
      : RunReport(request, request.jobs[0]), steps_left_(step) {}

  void planned(const Forecast& forecast) override {
    step();
    RunReport::planned(forecast);
  }

  void started(size_t finished_shards, size_t shards, double done) override {
    step();
    RunReport::started(finished_shards, shards, done);
  }

  void resumable() override {
    RunReport::resumable();
    step();
  }

  void progressed(double done) override {
    if (done >= next_share_) step();
    while (done >= next_share_) next_share_ += 0.25;
  }

  void solved(const reader::Table& /*table*/, const reader::Table* /*full*/) override { step(); }

  void step() {
    if (steps_left_-- == 0) std::raise(SIGINT);
  }

 private:
  int steps_left_;
  double next_share_ = 0;
};

class CtrlC : public testing::Test {
 protected:
  CtrlC() { settings.threads = 1; }  // helper threads do not survive a fork

  // Runs in a process of its own. The exit code is 0 if the run has fewer steps.
  Result run(const Sandbox& box, int step, void (*inherited)(int) = SIG_DFL) const {
    const pid_t child = ::fork();
    if (child != 0) return box.wait(child);
    try {
      const auto log = box.path("../" + std::to_string(::getpid()) + ".err");
      if (std::freopen(log.c_str(), "w", stderr) == nullptr) ::_exit(1);
      std::signal(SIGINT, inherited);
      const Request request{.jobs = {{game, settings, box.path("t.cdtb")}}, .quiet = true};
      Interrupter report(request, step);
      report.step();
      generate(request.jobs[0], report);
      report.step();
      ::_exit(0);
    } catch (...) {
      ::_exit(1);
    }
  }

  std::string whole_table() const {
    const format::Bytes bytes = generate_in_memory(game, settings);
    return {bytes.begin(), bytes.end()};
  }

  Game game = game_of("5x4");
  Settings settings;
};

TEST_F(CtrlC, InMemoryLeavesNothingOrTheWholeTable) {
  const std::string whole = whole_table();
  int left_nothing = 0;
  for (int step = 0;; ++step) {
    const Sandbox box;
    const Result result = run(box, step);
    if (result.exit_code == 0) break;
    ASSERT_EQ(result.exit_code, kInterrupted) << step;
    EXPECT_THAT(result.err, IsEmpty()) << step;
    if (box.files().empty()) {
      ++left_nothing;
    } else {
      ASSERT_THAT(box.files(), ElementsAre("t.cdtb")) << step;
      EXPECT_TRUE(read_file(box.path("t.cdtb")) == whole) << step;
    }
  }
  EXPECT_GT(left_nothing, 3);
}

TEST_F(CtrlC, NeverLosesTheShardsOfAnEarlierRun) {
  settings.max_block_cells = 12;
  settings.min_shard_cells = 4;
  const std::string whole = whole_table();
  int advised = 0;
  for (int step = 0;; ++step) {
    const Sandbox box;
    write_file(box.path("t.cdtb.partial"), as_partial(whole).substr(0, whole.size() / 4 * 3));
    const Result result = run(box, step);
    if (result.exit_code == 0) break;
    ASSERT_EQ(result.exit_code, kInterrupted) << step;
    if (std::filesystem::exists(box.path("t.cdtb"))) {
      EXPECT_THAT(result.err, Not(HasSubstr("carries on"))) << step;
    } else {
      ASSERT_THAT(box.files(), ElementsAre("t.cdtb.partial")) << step;
      EXPECT_GT(read_file(box.path("t.cdtb.partial")).size(), whole.size() / 4) << step;
      advised += result.err.find("carries on") != std::string::npos ? 1 : 0;
      EXPECT_EQ(run(box, -1).exit_code, 0) << step;
    }
    EXPECT_TRUE(read_file(box.path("t.cdtb")) == whole) << step;
  }
  EXPECT_GT(advised, 0);
}

TEST_F(CtrlC, LeavesAFileThatIsNotItsOwn) {
  for (int step = 0;; ++step) {
    const Sandbox box;
    write_file(box.path("t.cdtb.partial"), "my notes");
    const int exit_code = run(box, step).exit_code;
    ASSERT_EQ(read_file(box.path("t.cdtb.partial")), "my notes") << step;
    if (exit_code == kInterrupted) continue;
    EXPECT_EQ(exit_code, 1);
    break;
  }
}

TEST_F(CtrlC, StaysIgnoredIfItWasIgnored) {
  const Sandbox stopped, ignoring;
  EXPECT_EQ(run(stopped, 5).exit_code, kInterrupted);
  EXPECT_EQ(run(ignoring, 5, SIG_IGN).exit_code, 0);
  EXPECT_THAT(ignoring.files(), ElementsAre("t.cdtb"));
}

}  // namespace
}  // namespace crossdot::test
