// Parallel loops whose bodies may throw, on threads that sleep when they have no work.
#pragma once

#include <cstddef>
#include <functional>

namespace crossdot {

// Calls body(i, thread) for each i below `count`, handing them out in ascending order. Calls that
// overlap differ in `thread`, which is below `threads`. After an exception no more are handed out,
// and that of the lowest i is thrown again.
//
// The caller works too, and waits only for calls that have been handed out. So a thread that the
// system is slow to run, or refuses to start, holds nothing up. (An OpenMP loop waits for all its
// threads, spinning unless the environment says otherwise, and exits if one cannot start.)
//
// Calls may wait for those of a lower i. Then `abandon` must end all such waits: it is called as
// soon as one throws.
using Abandon = std::function<void()>;
void parallel_for(int threads, size_t count, const std::function<void(size_t, int)>& body,
                  const Abandon& abandon = {});

// OMP_NUM_THREADS, or one for each core that this process may use.
int default_threads();

}  // namespace crossdot
