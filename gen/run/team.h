// The processes that share a run. This class is a team of one; tbgen-mpi has a larger one.
#pragma once

#include <functional>

#include "format/bytes.h"

namespace crossdot {

// Hands out the tasks of a team. It is called on rank 0, by one thread at a time.
class Foreman {
 public:
  virtual ~Foreman() = default;

  // Tasks for ranks, which do theirs in turn. If there are none and no rank has one, all is done.
  virtual std::vector<std::pair<int, uint64_t>> hand_out() = 0;
  virtual void finished(uint64_t task) = 0;
  // For slow work that can wait until the ranks have their next tasks.
  virtual void tidy() = 0;
};

class Team {
 public:
  virtual ~Team() = default;

  virtual int rank() const { return 0; }
  virtual int size() const { return 1; }
  virtual int ranks_on_this_machine() const { return 1; }

  bool leads() const { return rank() == 0; }

  // Every rank runs its step and gets the results of all, by rank. If any step throws, every rank
  // throws the first such error, as a Failure, so that rank 0 can report it.
  //
  // Steps may nest. The error of a rank that has left an outer step meets the others in their next
  // inner one. After an error the ranks exchange nothing more, so none waits for another.
  std::vector<format::Bytes> together(const std::function<format::Bytes()>& step);

  // The same for a step with no result.
  void all_do(const std::function<void()>& step);

  // The same for a step that rank 0 runs alone.
  void lead(const std::function<void()>& step);

  // Every rank calls it inside all_do(), and does the tasks that it is given. Only rank 0 has a
  // foreman. After an exception, the other ranks end with the tasks that they have.
  virtual void work_through(Foreman* foreman, const std::function<void(uint64_t task)>& work);

 private:
  // Waits for all ranks, and returns what each of them brought.
  virtual std::vector<format::Bytes> exchange(format::Bytes mine) { return {std::move(mine)}; }

  bool failed_ = false;
};

}  // namespace crossdot
