// Runs a job: plans it, resumes it if it can, solves it, and publishes the table.
#pragma once

#include "run/forecast.h"

namespace crossdot {

// Throws if the job could not write its table, or would replace a file that it must not.
void check_destination(const Job& job);

// The table appears under the job's path only when it is complete. Throws a Failure.
// In a team, rank 0 calls the first and all others the second, inside Team::all_do().
Totals generate(const Job& job, Observer& observer, Team* team = nullptr);
void help_to_generate(const Job& job, Team& team);

}  // namespace crossdot
