// Generates a table into a file: plans, resumes if it can, solves, and publishes.
#pragma once

#include <filesystem>

#include "solver/estimate.h"
#include "solver/team.h"

namespace crossdot {

// Hears how a run goes. In a team, only rank 0's does.
class Observer {
 public:
  virtual ~Observer() = default;

  // The partial file is this run's and has no finished shard. The run has not yet written to it.
  virtual void disposable() {}
  // Before the run is held against the machine's memory and disk.
  virtual void planned(const Plan& /*plan*/, const Estimate& /*estimate*/) {}
  // `done` is the share of the work that an earlier run left in the partial file.
  virtual void started(size_t /*finished_shards*/, size_t /*shards*/, double /*done*/) {}
  // From now on the partial file stays if the run is stopped.
  virtual void resumable() {}
  // From any thread.
  virtual void progressed(double /*done*/) {}
};

// Plans the run and checks that it can be made, but writes nothing.
void dry_run(const Game& game, const Settings& settings, const std::filesystem::path& path,
             Observer& observer, Team& team);

// The table appears under `path` only when it is complete. Throws RunError.
void generate(const Game& game, const Settings& settings, const std::filesystem::path& path,
              Observer& observer, Team& team);

}  // namespace crossdot
