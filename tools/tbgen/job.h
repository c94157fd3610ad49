// The command line of tbgen and tbgen-mpi.
#pragma once

#include "cli/command_line.h"
#include "run/convert.h"

namespace crossdot {

Tool generator_tool(const std::string& name);

struct Job {
  Game game;
  Settings settings;
  std::shared_ptr<const reader::Table> from;  // to be made compact, if there is nothing to solve
  std::string path;
  bool quiet = false, json = false, keep_table = true;
};

// One for each board. If any rank cannot read them, all throw.
std::vector<Job> read_jobs(const Arguments& arguments, Team& team);

}  // namespace crossdot
