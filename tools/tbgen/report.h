// What tbgen says: the plan, the progress and the summary.
#pragma once

#include "cli/terminal/progress_bar.h"
#include "tbgen/interrupt.h"
#include "tbgen/job.h"

namespace crossdot {

class RunReport : public Observer {
 public:
  RunReport(const Job& job, int ranks);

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

  const Job& job_;
  std::string plan_;
  int ranks_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::optional<ProgressBar> bar_;
  std::optional<InterruptGuard> guard_;
};

// Throws RunError if the machine has too little memory or disk.
void refuse_unless_it_fits(const Job& job, const Plan& plan, const Estimate& estimate);

}  // namespace crossdot
