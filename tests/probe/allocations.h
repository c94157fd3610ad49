// Watches this thread's calls of operator new, and can make one of them fail.
#pragma once

#include <cstddef>
#include <cstdint>

namespace crossdot::test {

class Allocations {
 public:
  // Calls are numbered from 0.
  explicit Allocations(size_t failing_call = SIZE_MAX);
  Allocations(const Allocations&) = delete;
  Allocations& operator=(const Allocations&) = delete;
  ~Allocations();

  size_t calls() const { return calls_; }
  size_t bytes() const { return bytes_; }  // asked for in all, whether freed since or not

  // For operator new: whether the call may succeed.
  bool allow(size_t size);

 private:
  size_t failing_call_, calls_ = 0, bytes_ = 0;
};

}  // namespace crossdot::test
