// The two ways a tool fails. The message is shown to the user as it is.
#pragma once

#include <stdexcept>

namespace crossdot {

// Bad usage or input: exit code 2.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// A file or the machine failed, or a check found a fault: exit code 1.
class RunError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace crossdot
