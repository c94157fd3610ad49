// How errors travel inside the library. api.cpp turns them into statuses.
#pragma once

#include <crossdot/probe.h>

#include <exception>

namespace crossdot::format {

class Failure : public std::exception {
 public:
  explicit Failure(crossdot_status status) : status_(status) {}
  crossdot_status status() const { return status_; }
  const char* what() const noexcept override { return crossdot_status_text(status_); }

 private:
  crossdot_status status_;
};

inline void require(bool holds, crossdot_status otherwise = CROSSDOT_DAMAGED) {
  if (!holds) throw Failure(otherwise);
}

}  // namespace crossdot::format
