// Lets a block start as soon as its successors are finished, so that no thread waits for a level.
#pragma once

#include <atomic>
#include <cstdint>
#include <vector>

namespace crossdot {

// Gate 0 is always open. The others start closed.
class Gates {
 public:
  explicit Gates(size_t count) : open_(count + 1) { open_[0] = 1; }

  void open(size_t gate) {
    open_[gate] = 1;
    open_[gate].notify_all();
  }

  void open_all() {
    for (size_t gate = 0; gate < open_.size(); ++gate) open(gate);
  }

  // Sleeps while it is closed.
  void pass(size_t gate) const {
    if (open_[gate].load(std::memory_order_acquire) == 0) open_[gate].wait(0);
  }

 private:
  std::vector<std::atomic<int>> open_;  // the size that the system can wait on
};

}  // namespace crossdot
