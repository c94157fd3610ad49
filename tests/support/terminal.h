// Runs a program in a pseudo-terminal, and types to it as a user would.
#pragma once

#include "support/process.h"

namespace crossdot::test {

class Terminal {
 public:
  // Starts a bash command line in the sandbox, with all three standard streams on the terminal.
  Terminal(const Sandbox& box, const std::string& command);
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  ~Terminal();

  void type(const std::string& keys) const;

  void interrupt() const;  // as Ctrl-C does

  // What appeared since the last call, up to and including `text`, without carriage returns.
  // Throws if the program ends or falls silent before it shows the text.
  std::string read_until(const std::string& text);

  // Waits for the program to end. `out` is what appeared since the last read_until.
  Result finish();

 private:
  bool read_more();

  const Sandbox& box_;
  int master_;
  pid_t process_ = 0;
  std::string unread_;
};

}  // namespace crossdot::test
