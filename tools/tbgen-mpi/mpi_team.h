// The ranks of an MPI job as a team. An error in MPI itself ends the job, which is MPI's default.
#pragma once

#include "run/team.h"

namespace crossdot {

class MpiTeam : public Team {
 public:
  MpiTeam(int* argc, char*** argv);
  MpiTeam(const MpiTeam&) = delete;
  MpiTeam& operator=(const MpiTeam&) = delete;
  ~MpiTeam() override;

  int rank() const override { return rank_; }
  int size() const override { return size_; }
  int ranks_on_this_machine() const override { return neighbours_; }

  // Rank 0 works too, so its foreman gets a thread of its own.
  void work_through(Foreman* foreman, const std::function<void(uint64_t)>& work) override;

 private:
  std::vector<format::Bytes> exchange(format::Bytes mine) override;

  int rank_ = 0, size_ = 1, neighbours_ = 1, thread_support_ = 0;
  format::Bytes outbox_;
};

}  // namespace crossdot
