#include "solve/parallel.h"

#include <omp.h>

#include <atomic>
#include <exception>

namespace crossdot {

void parallel_for(int threads, size_t count, const std::function<void(size_t, int)>& body) {
  std::atomic<bool> failed = false;
  std::exception_ptr error;
#pragma omp parallel for schedule(monotonic : dynamic) num_threads(threads) if (count > 1)
  for (size_t i = 0; i < count; ++i) {
    try {
      if (!failed) body(i, omp_get_thread_num());
    } catch (...) {
      if (!failed.exchange(true)) error = std::current_exception();
    }
  }
  if (error) std::rethrow_exception(error);
}

int default_threads() { return omp_get_max_threads(); }

}  // namespace crossdot
