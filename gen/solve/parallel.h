// OpenMP loops whose bodies may throw.
#pragma once

#include <cstddef>
#include <functional>

namespace crossdot {

// Calls body(i, thread) for each i below `count`, handing them out in ascending order. After an
// exception the rest are skipped, and the first exception is thrown again.
void parallel_for(int threads, size_t count, const std::function<void(size_t, int)>& body);

int default_threads();

}  // namespace crossdot
