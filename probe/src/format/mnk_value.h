// What a block of an m,n,k table holds: one byte for each way to share the marks among X and O.
#pragma once

#include <crossdot/probe.h>

#include <cstdint>

#include "format/binomial.h"

namespace crossdot::format {

constexpr uint8_t kUnreachable = 0;

constexpr uint8_t mnk_value(crossdot_outcome outcome, int distance) {
  return static_cast<uint8_t>(4 * distance + outcome);
}
constexpr crossdot_outcome mnk_outcome(uint8_t value) { return value & 3; }
constexpr int mnk_distance(uint8_t value) { return value >> 2; }

// X moves first, so X has the larger half of the marks.
constexpr int x_marks(int marks) { return (marks + 1) / 2; }
constexpr size_t mnk_block_size(int marks) { return binomial(marks, x_marks(marks)); }

}  // namespace crossdot::format
