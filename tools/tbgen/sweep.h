// Runs the jobs of a command line, one board after another.
#pragma once

#include "tbgen/job.h"

namespace crossdot {

// All jobs are checked first, so that one which cannot be done is found before any is begun.
void run_request(const Request& request, Team& team);

}  // namespace crossdot
