// The command line of tbgen and tbgen-mpi.
#pragma once

#include <string>

#include "solver/team.h"

namespace crossdot {

// Returns the exit code. Without --memory, the table gets at least `default_shard_cells`.
int run_tbgen(const std::string& name, int argc, char** argv, Team& team, int default_shard_cells);

}  // namespace crossdot
