#include "solve/parallel.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <condition_variable>
#include <cstdlib>
#include <deque>
#include <memory>
#include <mutex>
#include <thread>

#include "plan/machine.h"

namespace crossdot {
namespace {

// A helper may come to it after its caller has gone. Then it has no index left to hand out.
class Loop {
 public:
  Loop(size_t count, const std::function<void(size_t, int)>& body, const Abandon& abandon)
      : count_(count), body_(body), abandon_(abandon), unfinished_(count) {}

  void work(int thread) {
    for (size_t i = next_++; i < count_; i = next_++) {
      size_t finished = 1;
      try {
        body_(i, thread);
      } catch (...) {
        finished += count_ - std::min(next_.exchange(count_), count_);
        const std::lock_guard lock(mutex_);
        if (i < failed_at_) {
          failed_at_ = i;
          error_ = std::current_exception();
        }
        if (abandon_) abandon_();
      }
      if ((unfinished_ -= finished) != 0) continue;
      const std::lock_guard lock(mutex_);
      finished_.notify_one();
    }
  }

  void finish() {
    std::unique_lock lock(mutex_);
    finished_.wait(lock, [&] { return unfinished_ == 0; });
    if (error_) std::rethrow_exception(error_);
  }

 private:
  size_t count_, failed_at_ = SIZE_MAX;
  const std::function<void(size_t, int)>& body_;
  const Abandon& abandon_;
  std::atomic<size_t> next_ = 0, unfinished_;
  std::exception_ptr error_;
  std::mutex mutex_;
  std::condition_variable finished_;
};

// The threads that help with loops. They are started when first needed, and end with the process.
class Helpers {
 public:
  void offer(const std::shared_ptr<Loop>& loop, int helpers) {
    std::unique_lock lock(mutex_);
    try {
      for (int thread = 1; thread <= helpers; ++thread) seats_.push_back({loop, thread});
      for (; started_ < helpers; ++started_) std::thread([this] { serve(); }).detach();
    } catch (const std::exception&) {  // a limit on processes or memory: fewer helpers will do
    }
    lock.unlock();
    for (int i = 0; i < helpers; ++i) offered_.notify_one();
  }

  void withdraw(const std::shared_ptr<Loop>& loop) {
    const std::lock_guard lock(mutex_);
    std::erase_if(seats_, [&](const Seat& seat) { return seat.loop == loop; });
  }

 private:
  struct Seat {
    std::shared_ptr<Loop> loop;
    int thread;
  };

  Seat take_seat() {
    std::unique_lock lock(mutex_);
    offered_.wait(lock, [&] { return !seats_.empty(); });
    Seat seat = std::move(seats_.front());
    seats_.pop_front();
    return seat;
  }

  [[noreturn]] void serve() {
    for (;;) {
      const Seat seat = take_seat();
      seat.loop->work(seat.thread);
    }
  }

  int started_ = 0;
  std::deque<Seat> seats_;
  std::mutex mutex_;
  std::condition_variable offered_;
};

}  // namespace

void parallel_for(int threads, size_t count, const std::function<void(size_t, int)>& body,
                  const Abandon& abandon) {
  if (threads <= 1 || count <= 1) {
    for (size_t i = 0; i < count; ++i) body(i, 0);
    return;
  }
  static auto* const helpers = new Helpers;  // its threads outlive every destructor
  const auto loop = std::make_shared<Loop>(count, body, abandon);
  helpers->offer(loop, static_cast<int>(std::min<size_t>(threads, count)) - 1);
  loop->work(0);
  helpers->withdraw(loop);
  loop->finish();
}

int default_threads() {
  const char* variable = std::getenv("OMP_NUM_THREADS");
  const long asked = variable != nullptr ? std::strtol(variable, nullptr, 10) : 0;
  const double wanted = asked > 0 ? static_cast<double>(asked) : std::ceil(available_cores());
  return static_cast<int>(std::min<double>(wanted, addressable_threads()));
}

}  // namespace crossdot
