// Tidies up after Ctrl-C.
#pragma once

#include <string>

namespace crossdot {

// While it lives, SIGINT, SIGTERM and SIGHUP remove the partial file or, once that is worth
// keeping, say how to resume. Then they end the process as usual. There can be one at a time.
class InterruptGuard {
 public:
  explicit InterruptGuard(std::string partial_path);
  InterruptGuard(const InterruptGuard&) = delete;
  InterruptGuard& operator=(const InterruptGuard&) = delete;
  ~InterruptGuard();

  void keep_file();

 private:
  std::string path_;
};

}  // namespace crossdot
