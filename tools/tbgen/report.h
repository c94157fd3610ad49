// What tbgen says: the plan, the progress and the summary.
#pragma once

#include "cli/progress_bar.h"
#include "run/generate.h"
#include "tbgen/interrupt.h"

namespace crossdot {

class RunReport : public Observer {
 public:
  RunReport(const Game& game, std::string path, int ranks, bool quiet);

  void disposable() override;
  void zstd_differs(unsigned then, unsigned now) override;
  void planned(const Plan& plan, const Estimate& estimate) override;
  void started(size_t finished_shards, size_t shards, double done) override;
  void resumable() override;
  void progressed(double done) override;
  void finished() override;

 private:
  void print_plan(const Plan& plan, const Estimate& estimate) const;
  void when_interrupted(InterruptGuard::Action action);

  const Game& game_;
  std::string path_, plan_;
  int ranks_;
  bool quiet_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::optional<ProgressBar> bar_;
  std::optional<InterruptGuard> guard_;
};

}  // namespace crossdot
