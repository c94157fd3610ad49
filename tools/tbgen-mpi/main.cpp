// tbgen-mpi: tbgen with the shards shared among MPI ranks.
#include <iostream>
#include <sstream>

#include "tbgen-mpi/mpi_team.h"
#include "tbgen/sweep.h"

namespace {

// Without --memory a table that fits would be one shard, and all ranks but one would idle. This
// many shard cells give dozens to hundreds of shards, whatever the number of ranks.
constexpr int kDefaultShardCells = 8;

}  // namespace

int main(int argc, char** argv) {
  using namespace crossdot;
  MpiTeam team(&argc, &argv);
  std::stringbuf unread;
  std::streambuf* out = std::cout.rdbuf(team.rank() == 0 ? std::cout.rdbuf() : &unread);
  std::streambuf* err = std::cerr.rdbuf(team.rank() == 0 ? std::cerr.rdbuf() : &unread);
  const int code =
      run_tool(generator_tool("tbgen-mpi"), argc, argv, [&](const Arguments& arguments) {
        team.all_do([&] {
          Request request = read_request(arguments, team);
          for (Job& job : request.jobs)
            job.settings.min_shard_cells = job.settings.memory == 0 ? kDefaultShardCells : 0;
          run_request(request, team);
        });
        return 0;
      });
  std::cout.rdbuf(out);
  std::cerr.rdbuf(err);
  return code;
}
