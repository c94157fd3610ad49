#include "tbgen/interrupt.h"

#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <string_view>

namespace crossdot {
namespace {

constexpr int kSignals[] = {SIGINT, SIGTERM, SIGHUP};
constexpr ino_t kNoFile = 0;

std::atomic<const InterruptGuard*> living_guard = nullptr;

extern "C" void on_signal(int number) {
  if (const InterruptGuard* guard = living_guard) guard->act();
  std::signal(number, SIG_DFL);
  std::raise(number);
}

// A signal that is ignored, as under nohup, stays so.
void handle_signals(void (*handler)(int)) {
  for (const int number : kSignals) {
    struct sigaction present {};
    ::sigaction(number, nullptr, &present);
    if (present.sa_handler != SIG_IGN) std::signal(number, handler);
  }
}

ino_t inode_of(const char* path) {
  struct stat facts {};
  return ::stat(path, &facts) == 0 ? facts.st_ino : kNoFile;
}

}  // namespace

InterruptGuard::InterruptGuard(std::string partial_path, Action action)
    : path_(std::move(partial_path)), inode_(inode_of(path_.c_str())), action_(action) {
  living_guard = this;
  handle_signals(on_signal);
}

InterruptGuard::~InterruptGuard() {
  handle_signals(SIG_DFL);
  living_guard = nullptr;
}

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
