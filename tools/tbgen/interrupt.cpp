#include "tbgen/interrupt.h"

#include <sys/stat.h>
#include <unistd.h>

#include <string_view>

#include "cli/terminal/signals.h"

namespace crossdot {
namespace {

constexpr ino_t kNoFile = 0;

std::atomic<const InterruptGuard*> living_guard = nullptr;

ino_t inode_of(const char* path) {
  struct stat facts {};
  return ::stat(path, &facts) == 0 ? facts.st_ino : kNoFile;
}

}  // namespace

InterruptGuard::InterruptGuard(std::string partial_path, Action action)
    : path_(std::move(partial_path)), inode_(inode_of(path_.c_str())), action_(action) {
  living_guard = this;
  stop_on_signals([] {
    if (const InterruptGuard* guard = living_guard) guard->act();
  });
}

InterruptGuard::~InterruptGuard() { living_guard = nullptr; }

void InterruptGuard::act() const {
  if (inode_of(path_.c_str()) != inode_) return;
  if (action_ == Action::remove_file) {
    ::unlink(path_.c_str());
    return;
  }
  constexpr std::string_view kAdvice =
      "\nStopped. The same command carries on from the last finished shard.\n";
  [[maybe_unused]] const ssize_t written = ::write(STDERR_FILENO, kAdvice.data(), kAdvice.size());
}

}  // namespace crossdot
