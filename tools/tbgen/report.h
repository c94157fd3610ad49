// What tbgen says: the plan, the progress and the summary.
#pragma once

#include "common/progress_bar.h"
#include "solver/generate.h"
#include "tbgen/interrupt.h"

namespace crossdot {

// For --dry-run: the plan is the result, so it goes to stdout.
class PlanPrinter : public Observer {
 public:
  PlanPrinter(const Game& game, std::string path, int ranks)
      : game_(game), path_(std::move(path)), ranks_(ranks) {}

  void planned(const Plan& plan, const Estimate& estimate) override;

 private:
  const Game& game_;
  std::string path_;
  int ranks_;
};

class RunReport : public Observer {
 public:
  RunReport(const Game& game, std::string path, int ranks, bool quiet)
      : game_(game), path_(std::move(path)), ranks_(ranks), quiet_(quiet) {}

  void disposable() override;
  void planned(const Plan& plan, const Estimate& estimate) override;
  void started(size_t finished_shards, size_t shards, double done) override;
  void resumable() override;
  void progressed(double done) override;

  // Prints the summary, from the finished file.
  void finished();

  // To follow an error's message.
  std::string advice() const;

 private:
  void when_interrupted(InterruptGuard::Action action);

  const Game& game_;
  std::string path_, plan_;
  int ranks_;
  bool quiet_, resumable_ = false;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::optional<ProgressBar> bar_;
  std::optional<InterruptGuard> guard_;
};

}  // namespace crossdot
