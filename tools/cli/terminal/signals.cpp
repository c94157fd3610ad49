#include "cli/terminal/signals.h"

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <initializer_list>

namespace crossdot {
namespace {

std::atomic<void (*)()> tidy_up = nullptr;

extern "C" void on_signal(int number) {
  if (void (*const tidy)() = tidy_up) tidy();
  // The system drops a signal that would end process 1, so that gives a shell's code by itself.
  if (::getpid() == 1) ::_exit(128 + number);
  std::signal(number, SIG_DFL);
  std::raise(number);
}

}  // namespace

void stop_on_signals(void (*tidy)()) {
  tidy_up = tidy;
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction present {};
    ::sigaction(number, nullptr, &present);
    if (present.sa_handler != SIG_IGN) std::signal(number, on_signal);
  }
}

}  // namespace crossdot
