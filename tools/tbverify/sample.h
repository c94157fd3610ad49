// The random positions of a sample.
#pragma once

#include <crossdot/probe.h>

#include <vector>

namespace crossdot::verify {

// A sample is drawn and checked in parts of this many positions. It has to stay as it is, or a seed
// would name another sample.
constexpr uint64_t kSamplePart = 4096;

// One part of the sample of `count` positions. The numbers of dots or marks that the table stores
// take turns, and within one number all positions are equally likely. The same on every machine.
std::vector<uint64_t> draw_sample(const crossdot_info& info, uint64_t count, uint64_t seed,
                                  uint64_t part);

}  // namespace crossdot::verify
