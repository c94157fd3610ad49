#include "tbgen-mpi/mpi_team.h"

#include <mpi.h>

#include <algorithm>
#include <future>
#include <numeric>
#include <thread>

#include "system/error.h"

namespace crossdot {
namespace {

using format::Bytes;

// A rank reports each task that it has finished, or that it has failed. It is sent its tasks, and
// then that it is to stop.
constexpr uint64_t kFailed = UINT64_MAX, kStop = UINT64_MAX;
constexpr size_t kMessagesForARank = 16;  // well over what can be on its way
enum Tag : uint8_t { kReport, kTask };

// MPI's own waiting spins, which would take a core from the solver. A rank seldom waits this long,
// since it mostly has its next task at hand.
constexpr std::chrono::milliseconds kBetweenLooks(2);

// Buffered, because two ranks may send to each other at once.
void send(int to, Tag tag, uint64_t word) {
  MPI_Bsend(&word, 1, MPI_UINT64_T, to, tag, MPI_COMM_WORLD);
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

// Until no rank has a task. After a failure, none is handed out.
void serve(Foreman& foreman, int ranks, std::future<void> all_here) {
  all_here.get();
  std::vector<int> held(ranks);  // tasks
  std::exception_ptr error;
  bool failed = false;
  const auto unless_failed = [&](const std::function<void()>& step) {
    try {
      if (!failed) step();
    } catch (...) {
      error = std::current_exception();
      failed = true;
    }
  };
  for (;;) {
    unless_failed([&] {
      for (const auto& [rank, task] : foreman.hand_out()) {
        send(rank, kTask, task);
        ++held[rank];
      }
      foreman.tidy();
    });
    if (std::ranges::count(held, 0) == ranks) break;
    const std::pair<int, uint64_t> report = receive(kReport);
    held[report.first] = report.second == kFailed ? 0 : held[report.first] - 1;
    failed = failed || report.second == kFailed;
    unless_failed([&] { foreman.finished(report.second); });
  }
  for (int rank = 0; rank < ranks; ++rank) send(rank, kTask, kStop);
  if (error) std::rethrow_exception(error);
}

uint64_t next_task() { return receive(kTask).second; }

}  // namespace

MpiTeam::MpiTeam(int* argc, char*** argv) {
  MPI_Init_thread(argc, argv, MPI_THREAD_MULTIPLE, &thread_support_);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank_);
  MPI_Comm_size(MPI_COMM_WORLD, &size_);
  MPI_Comm machine = MPI_COMM_NULL;
  MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
  MPI_Comm_size(machine, &neighbours_);
  MPI_Comm_free(&machine);
  outbox_.resize(kMessagesForARank * size_ * (sizeof(uint64_t) + MPI_BSEND_OVERHEAD));
  MPI_Buffer_attach(outbox_.data(), static_cast<int>(outbox_.size()));
}

// No rank may exit with an error, which ends the job, before rank 0 has said what it is.
MpiTeam::~MpiTeam() {
  MPI_Barrier(MPI_COMM_WORLD);
  MPI_Finalize();
}

void MpiTeam::work_through(Foreman* foreman, const std::function<void(uint64_t)>& work) {
  if (size_ == 1) return Team::work_through(foreman, work);
  if (thread_support_ != MPI_THREAD_MULTIPLE)
    throw run_failure("this MPI library was built without MPI_THREAD_MULTIPLE, which ranks need");
  std::future<void> served;
  std::promise<void> all_here;  // if it is broken, the foreman ends before it has begun
  lead([&] {
    try {
      served =
          std::async(std::launch::async, serve, std::ref(*foreman), size_, all_here.get_future());
    } catch (const std::system_error& error) {
      throw run_failure(std::string("cannot start the thread that hands out shards: ") +
                        error.what());
    }
  });
  all_here.set_value();
  try {
    for (uint64_t task = next_task(); task != kStop; task = next_task()) {
      work(task);
      send(0, kReport, task);
    }
  } catch (...) {
    send(0, kReport, kFailed);
    while (next_task() != kStop) {
    }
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
