// Tidies up after Ctrl-C.
#pragma once

#include <sys/types.h>

#include <atomic>
#include <string>

namespace crossdot {

// While it lives, SIGINT, SIGTERM and SIGHUP deal with the partial file, and then end the process
// as usual. There can be one at a time.
class InterruptGuard {
 public:
  enum class Action { remove_file, say_how_to_resume };

  // Guards the file that has this name now. Once that is renamed or removed, there is no action.
  InterruptGuard(std::string partial_path, Action action);
  InterruptGuard(const InterruptGuard&) = delete;
  InterruptGuard& operator=(const InterruptGuard&) = delete;
  ~InterruptGuard();

  void set(Action action) { action_ = action; }

  // Safe in a signal handler.
  void act() const;

 private:
  std::string path_;
  ino_t inode_;
  std::atomic<Action> action_;
};

}  // namespace crossdot
