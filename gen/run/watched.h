// A run whose progress is told to a caller outside the generator.
#pragma once

#include "run/job.h"

namespace crossdot {

// What a run counts its progress up to.
constexpr uint64_t kWholeRun = 1'000'000;

// The work goes to a thread of its own. The caller's thread is then free to report at a steady
// pace, however long a step takes, and is the one where a GUI or Python expects it.
TablePtr watched(const std::function<bool(uint64_t done)>& goes_on,
                 const std::function<TablePtr(Observer&)>& work);

}  // namespace crossdot
