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

// If any rank cannot read it, all throw.
Request read_request(const Arguments& arguments, Team& team);

}  // namespace crossdot
