// Runs a job: plans it, resumes it if it can, solves it, and publishes the table.
#pragma once

#include "run/forecast.h"

namespace crossdot {

// Throws if the job could not write its table, or would replace a file that it must not.
void check_destination(const Job& job);

// Every rank calls it, and rank 0 gets the table. That appears under the job's path only when it is
// complete. Throws a Failure.
TablePtr generate(const Job& job, Observer& observer, Team& team);

}  // namespace crossdot
