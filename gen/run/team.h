// The processes that share a run. This class is a team of one; tbgen-mpi has a larger one.
#pragma once

#include <functional>

#include "format/bytes.h"

namespace crossdot {

class Team {
 public:
  virtual ~Team() = default;

  virtual int rank() const { return 0; }
  virtual int size() const { return 1; }
  virtual int ranks_on_this_machine() const { return 1; }

  bool leads() const { return rank() == 0; }

  // Every rank runs its step and gets the results of all, by rank. If any step throws, every rank
  // throws the first such error, as an InputError or a Failure, so that rank 0 can report it.
  std::vector<format::Bytes> together(const std::function<format::Bytes()>& step);

  // The same for a step with no result.
  void all_do(const std::function<void()>& step);

  // The same for a step that rank 0 runs alone.
  void lead(const std::function<void()>& step);

 private:
  // Waits for all ranks, and returns what each of them brought.
  virtual std::vector<format::Bytes> exchange(format::Bytes mine) { return {std::move(mine)}; }
};

}  // namespace crossdot
