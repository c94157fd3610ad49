// tbgen-mpi: tbgen with the shards of each level shared among MPI ranks.
#include <mpi.h>

#include <iostream>
#include <numeric>
#include <sstream>

#include "tbgen/sweep.h"

namespace {

using namespace crossdot;
using format::Bytes;

// Without --memory a table that fits would be one shard, and all ranks but one would idle. This
// many shard cells give dozens to hundreds of shards, whatever the number of ranks.
constexpr int kDefaultShardCells = 8;

// An error in MPI itself ends the whole job, which is MPI's default.
class MpiTeam : public Team {
 public:
  MpiTeam(int* argc, char*** argv) {
    int provided = 0;
    MPI_Init_thread(argc, argv, MPI_THREAD_FUNNELED, &provided);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank_);
    MPI_Comm_size(MPI_COMM_WORLD, &size_);
    MPI_Comm machine = MPI_COMM_NULL;
    MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
    MPI_Comm_size(machine, &neighbours_);
    MPI_Comm_free(&machine);
  }
  MpiTeam(const MpiTeam&) = delete;
  MpiTeam& operator=(const MpiTeam&) = delete;

  // No rank may exit with an error, which ends the job, before rank 0 has said what it is.
  ~MpiTeam() override {
    MPI_Barrier(MPI_COMM_WORLD);
    MPI_Finalize();
  }

  int rank() const override { return rank_; }
  int size() const override { return size_; }
  int ranks_on_this_machine() const override { return neighbours_; }

 private:
  std::vector<Bytes> exchange(Bytes mine) override {
    const int length = static_cast<int>(mine.size());
    std::vector<int> lengths(size_), starts(size_);
    MPI_Allgather(&length, 1, MPI_INT, lengths.data(), 1, MPI_INT, MPI_COMM_WORLD);
    std::exclusive_scan(lengths.begin(), lengths.end(), starts.begin(), 0);
    Bytes all(starts.back() + lengths.back());
    MPI_Allgatherv(mine.data(), length, MPI_BYTE, all.data(), lengths.data(), starts.data(),
                   MPI_BYTE, MPI_COMM_WORLD);
    std::vector<Bytes> parts(size_);
    for (int from = 0; from < size_; ++from) {
      parts[from].assign(all.data() + starts[from], all.data() + starts[from] + lengths[from]);
    }
    return parts;
  }

  int rank_ = 0, size_ = 1, neighbours_ = 1;
};

}  // namespace

int main(int argc, char** argv) {
  MpiTeam team(&argc, &argv);
  std::stringbuf unread;
  std::streambuf* out = std::cout.rdbuf(team.rank() == 0 ? std::cout.rdbuf() : &unread);
  std::streambuf* err = std::cerr.rdbuf(team.rank() == 0 ? std::cerr.rdbuf() : &unread);
  const int code =
      run_tool(generator_tool("tbgen-mpi"), argc, argv, [&](const Arguments& arguments) {
        Request request = read_request(arguments, team);
        for (Job& job : request.jobs)
          job.settings.min_shard_cells = job.settings.memory == 0 ? kDefaultShardCells : 0;
        run_request(request, team);
        return 0;
      });
  std::cout.rdbuf(out);
  std::cerr.rdbuf(err);
  return code;
}
