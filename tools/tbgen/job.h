// The command line of tbgen and tbgen-mpi.
#pragma once

#include "cli/command_line.h"
#include "run/job.h"
#include "run/team.h"

namespace crossdot {

Tool generator_tool(const std::string& name);

struct Request {
  std::vector<Job> jobs;  // one for each board
  bool quiet = false, json = false, dry_run = false, verify = false;
};

Request read_request(const Arguments& arguments);

// Runs them one after another. All jobs are checked first, so that one which cannot be done is
// found before any is begun.
void run_request(const Request& request, Team* team = nullptr);

}  // namespace crossdot
