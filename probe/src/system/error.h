// The one error. api/handle.h turns it into a status, and the tools into an exit code.
#pragma once

#include <crossdot/probe.h>

#include <stdexcept>
#include <string>

namespace crossdot {

// The text is for the user. It names a setting as the library's field, such as `min_run`, and a
// tool shows its option in place of that.
class Failure : public std::runtime_error {
 public:
  Failure(crossdot_status cause, const std::string& text) : runtime_error(text), status(cause) {}

  // Whether what was asked is to blame, and not a file or the machine.
  bool is_bad_input() const {
    return status == CROSSDOT_BAD_ARGUMENT || status == CROSSDOT_BAD_POSITION ||
           status == CROSSDOT_UNREACHABLE || status == CROSSDOT_ILLEGAL_MOVE;
  }

  // The same error, with a lead that says where it came up.
  Failure after(const std::string& lead) const { return {status, lead + what()}; }

  crossdot_status status;
};

inline Failure bad_input(const std::string& text) { return {CROSSDOT_BAD_ARGUMENT, text}; }

// A file or the machine failed, or a check found a fault.
inline Failure run_failure(const std::string& text) { return {CROSSDOT_IO_ERROR, text}; }

// With the status's own text.
[[noreturn]] void throw_status(crossdot_status status);

inline void require(bool holds, crossdot_status otherwise = CROSSDOT_DAMAGED) {
  if (!holds) throw_status(otherwise);
}

}  // namespace crossdot
