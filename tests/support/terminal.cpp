#include "support/terminal.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <stdexcept>

namespace crossdot::test {
namespace {

// Only a program that hangs is silent for so long.
constexpr int kPatienceMilliseconds = 120'000;

}  // namespace

Terminal::Terminal(const Sandbox& box, const std::string& command)
    : box_(box), master_(::posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC)) {
  if (master_ < 0 || ::grantpt(master_) != 0 || ::unlockpt(master_) != 0) {
    throw std::runtime_error("cannot open a pseudo-terminal");
  }
  // Keys that are typed before the program has the terminal would be lost, hence the greeting.
  process_ =
      box.start(std::string("exec <>") + ::ptsname(master_) + " >&0 2>&0; echo ready; " + command);
  read_until("ready\n");
}

Terminal::~Terminal() {
  ::close(master_);
  if (process_ == 0) return;
  ::kill(process_, SIGKILL);
  ::waitpid(process_, nullptr, 0);
}

void Terminal::type(const std::string& keys) const {
  if (::write(master_, keys.data(), keys.size()) != std::ssize(keys)) {
    throw std::runtime_error("cannot type " + keys);
  }
}

void Terminal::interrupt() const { ::kill(process_, SIGINT); }

bool Terminal::read_more() {
  pollfd ready{master_, POLLIN, 0};
  if (::poll(&ready, 1, kPatienceMilliseconds) != 1) {
    throw std::runtime_error("the program fell silent after: " + unread_);
  }
  char bytes[4096];
  const ssize_t count = ::read(master_, bytes, sizeof bytes);
  if (count <= 0) return false;
  std::remove_copy(bytes, bytes + count, std::back_inserter(unread_), '\r');
  return true;
}

std::string Terminal::read_until(const std::string& text) {
  while (unread_.find(text) == std::string::npos) {
    if (!read_more()) throw std::runtime_error("no '" + text + "' in: " + unread_);
  }
  std::string shown = unread_.substr(0, unread_.find(text) + text.size());
  unread_.erase(0, shown.size());
  return shown;
}

Result Terminal::finish() {
  while (read_more()) continue;
  const int exit_code = box_.wait(process_).exit_code;
  process_ = 0;
  return {exit_code, unread_, ""};
}

}  // namespace crossdot::test
