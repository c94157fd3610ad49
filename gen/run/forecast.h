// What a job will take, and whether the machine has that to give.
#pragma once

#include "run/estimate.h"
#include "run/job.h"
#include "run/team.h"

namespace crossdot {

// What a job may use.
struct Room {
  uint64_t memory = UINT64_MAX;  // that the machine can spare for each rank
  uint64_t disk = UINT64_MAX;    // that is free
  uint64_t written = 0;          // in the job's partial file and its shard files already
  bool disk_is_memory = false;   // as on tmpfs
  int ranks = 1, ranks_on_this_machine = 1;
};

// A tenth of the machine is left to the system and its file cache.
uint64_t spare_memory();

Room find_room(const Job& job, const Team* team = nullptr);

struct Forecast {
  Plan plan;
  Estimate estimate;
  Room room;
  bool needs_file = true;

  bool may_fill_disk() const {
    return estimate.disk_bytes - static_cast<double>(room.written) > static_cast<double>(room.disk);
  }
};

// A resumed run gives the shard cells that it had. This touches no file.
Forecast foresee(const Job& job, const Room& room, std::optional<int> shard_cells = std::nullopt);

// The plan for solve_in_memory(), within `spare` bytes and the settings' own bound.
Plan plan_in_memory(const Game& game, const Settings& settings, uint64_t spare);

// Says with figures what the job needs and lacks. It is empty unless the job surely cannot be done.
std::string shortfall(const Plan& plan);
std::string shortfall(const Forecast& forecast);

// Throws Failure with CROSSDOT_TOO_LARGE, unless that text is empty.
void refuse_shortfall(const Game& game, const std::string& lacking);

}  // namespace crossdot
