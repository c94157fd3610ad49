#include "tbgen/interrupt.h"

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <string_view>

namespace crossdot {
namespace {

constexpr int kSignals[] = {SIGINT, SIGTERM, SIGHUP};

// Null if the file is to be kept.
std::atomic<const char*> file_to_remove = nullptr;

extern "C" void on_signal(int number) {
  if (const char* path = file_to_remove) {
    ::unlink(path);
  } else {
    constexpr std::string_view kAdvice =
        "\nStopped. The same command carries on from the last finished shard.\n";
    [[maybe_unused]] const ssize_t written = ::write(STDERR_FILENO, kAdvice.data(), kAdvice.size());
  }
  std::signal(number, SIG_DFL);
  std::raise(number);
}

// A signal that is ignored, as under nohup, stays so.
void handle_signals(void (*handler)(int)) {
  for (const int number : kSignals) {
    if (std::signal(number, handler) == SIG_IGN) std::signal(number, SIG_IGN);
  }
}

}  // namespace

InterruptGuard::InterruptGuard(std::string partial_path) : path_(std::move(partial_path)) {
  file_to_remove = path_.c_str();
  handle_signals(on_signal);
}

InterruptGuard::~InterruptGuard() {
  handle_signals(SIG_DFL);
  file_to_remove = nullptr;
}

void InterruptGuard::keep_file() { file_to_remove = nullptr; }

}  // namespace crossdot
