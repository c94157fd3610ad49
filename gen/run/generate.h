// Generates a table into a file: plans, resumes if it can, solves, and publishes.
#pragma once

#include <filesystem>

#include "run/estimate.h"
#include "run/team.h"

namespace crossdot {

// Hears how a run goes. In a team, only rank 0's does.
class Observer {
 public:
  virtual ~Observer() = default;

  // The partial file is this run's and has no finished shard. The run has not yet written to it.
  virtual void disposable() {}
  // The partial file was begun with another version of zstd, so its bytes may be those of neither.
  virtual void zstd_differs(unsigned /*then*/, unsigned /*now*/) {}
  // Nothing is solved yet, so this is the time to refuse a plan, by throwing.
  virtual void planned(const Plan& /*plan*/, const Estimate& /*estimate*/) {}
  // `done` is the share of the work that an earlier run left in the partial file.
  virtual void started(size_t /*finished_shards*/, size_t /*shards*/, double /*done*/) {}
  // From now on the partial file stays if the run is stopped.
  virtual void resumable() {}
  // From any thread.
  virtual void progressed(double /*done*/) {}
  virtual void finished() {}
};

// The table appears under `path` only when it is complete. Throws RunError.
void generate(const Game& game, const Settings& settings, const std::filesystem::path& path,
              Observer& observer, Team& team);

// The whole table as bytes, with no file. A compact one must be planned as one shard.
format::Bytes generate_in_memory(const Plan& plan);

}  // namespace crossdot
