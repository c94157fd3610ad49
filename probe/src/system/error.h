// How errors travel. api/handle.h turns them into statuses, and the tools into exit codes.
#pragma once

#include <crossdot/probe.h>

#include <stdexcept>
#include <string>

namespace crossdot {

// Bad usage or input: exit code 2. The message is shown to the user as it is.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
  InputError(crossdot_status cause, const std::string& text) : runtime_error(text), status(cause) {}
  explicit InputError(crossdot_status cause) : InputError(cause, crossdot_status_text(cause)) {}

  crossdot_status status = CROSSDOT_BAD_ARGUMENT;
};

// A file or the machine failed, or a check found a fault: exit code 1.
class RunError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// A RunError in reading a table.
class Failure : public RunError {
 public:
  Failure(crossdot_status cause, const std::string& text) : RunError(text), status(cause) {}

  crossdot_status status;
};

// Throws InputError if the status blames a position, and Failure otherwise.
[[noreturn]] void throw_status(crossdot_status status);

inline void require(bool holds, crossdot_status otherwise = CROSSDOT_DAMAGED) {
  if (!holds) throw_status(otherwise);
}

}  // namespace crossdot
