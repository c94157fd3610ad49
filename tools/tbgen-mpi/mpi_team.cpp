#include "tbgen-mpi/mpi_team.h"

#include <mpi.h>

#include <future>
#include <numeric>
#include <thread>

#include "system/error.h"

namespace crossdot {
namespace {

using format::Bytes;

// A rank reports the task that it has finished, or one of these. It is answered with its next task,
// or with kNone when it is to stop.
constexpr uint64_t kNone = UINT64_MAX, kFailed = kNone - 1;
enum Tag : uint8_t { kReport, kAnswer };

// MPI's own waiting spins, which would take a core from the solver.
constexpr std::chrono::microseconds kBetweenLooks(250);

void send(int to, Tag tag, uint64_t word) {
  MPI_Send(&word, 1, MPI_UINT64_T, to, tag, MPI_COMM_WORLD);
}

// From any rank, which comes first.
std::pair<int, uint64_t> receive(Tag tag) {
  MPI_Status status;
  for (int arrived = 0;; std::this_thread::sleep_for(kBetweenLooks)) {
    // The first look may only set MPI to fetch the message.
    for (int look = 0; look < 2 && arrived == 0; ++look)
      MPI_Iprobe(MPI_ANY_SOURCE, tag, MPI_COMM_WORLD, &arrived, &status);
    if (arrived != 0) break;
  }
  uint64_t word = 0;
  MPI_Recv(&word, 1, MPI_UINT64_T, status.MPI_SOURCE, tag, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
  return {status.MPI_SOURCE, word};
}

// Answers until every rank is idle and has nothing to do, or is idle after a failure.
void serve(Foreman& foreman, int ranks) {
  std::exception_ptr error;
  std::vector<int> idle;
  for (bool failed = false; std::ssize(idle) < ranks;) {
    const auto [rank, report] = receive(kReport);
    idle.push_back(rank);
    failed = failed || report == kFailed;
    if (failed) continue;
    try {
      if (report != kNone) foreman.finished(report);
      while (!idle.empty()) {
        const std::optional<uint64_t> task = foreman.task_for(idle.back());
        if (!task) break;
        send(idle.back(), kAnswer, *task);
        idle.pop_back();
      }
      foreman.tidy();
    } catch (...) {
      error = std::current_exception();
      failed = true;
    }
  }
  for (const int rank : idle) send(rank, kAnswer, kNone);
  if (error) std::rethrow_exception(error);
}

uint64_t next_task(uint64_t report) {
  send(0, kReport, report);
  return receive(kAnswer).second;
}

}  // namespace

MpiTeam::MpiTeam(int* argc, char*** argv) {
  MPI_Init_thread(argc, argv, MPI_THREAD_MULTIPLE, &thread_support_);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank_);
  MPI_Comm_size(MPI_COMM_WORLD, &size_);
  MPI_Comm machine = MPI_COMM_NULL;
  MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
  MPI_Comm_size(machine, &neighbours_);
  MPI_Comm_free(&machine);
}

// No rank may exit with an error, which ends the job, before rank 0 has said what it is.
MpiTeam::~MpiTeam() {
  MPI_Barrier(MPI_COMM_WORLD);
  MPI_Finalize();
}

void MpiTeam::work_through(Foreman* foreman, const std::function<void(uint64_t)>& work) {
  if (size_ == 1) return Team::work_through(foreman, work);
  if (thread_support_ != MPI_THREAD_MULTIPLE)
    throw RunError("this MPI library was built without MPI_THREAD_MULTIPLE, which ranks need");
  std::future<void> served;
  if (leads()) served = std::async(std::launch::async, serve, std::ref(*foreman), size_);
  try {
    for (uint64_t task = next_task(kNone); task != kNone; task = next_task(task)) work(task);
  } catch (...) {
    next_task(kFailed);
    throw;
  }
  if (leads()) served.get();
}

std::vector<Bytes> MpiTeam::exchange(Bytes mine) {
  const int length = static_cast<int>(mine.size());
  std::vector<int> lengths(size_), starts(size_);
  MPI_Allgather(&length, 1, MPI_INT, lengths.data(), 1, MPI_INT, MPI_COMM_WORLD);
  std::exclusive_scan(lengths.begin(), lengths.end(), starts.begin(), 0);
  Bytes all(starts.back() + lengths.back());
  MPI_Allgatherv(mine.data(), length, MPI_BYTE, all.data(), lengths.data(), starts.data(), MPI_BYTE,
                 MPI_COMM_WORLD);
  std::vector<Bytes> parts(size_);
  for (int from = 0; from < size_; ++from)
    parts[from].assign(all.data() + starts[from], all.data() + starts[from] + lengths[from]);
  return parts;
}

}  // namespace crossdot
