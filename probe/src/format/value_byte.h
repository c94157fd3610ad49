// How a block holds a value.
#pragma once

#include <cstddef>
#include <cstdint>

#include "game/value.h"

namespace crossdot::format {

constexpr int value_bits(ValueKind kind) { return kind == ValueKind::outcome ? 1 : 8; }

constexpr uint8_t kUnreachable = 0;
constexpr uint8_t distance_byte(crossdot_outcome outcome, int distance) {
  return static_cast<uint8_t>(4 * distance + outcome);
}
constexpr crossdot_outcome outcome_in(uint8_t byte) { return byte & 3; }

// A value that has a distance or a Grundy value.
constexpr uint8_t value_byte(Value value) {
  return value.grundy != CROSSDOT_NO_GRUNDY ? value.grundy
                                            : distance_byte(value.outcome, value.distance);
}

// The byte of a block that holds the value with this index.
constexpr size_t byte_of(ValueKind kind, size_t index) {
  return kind == ValueKind::outcome ? index / 8 : index;
}

// That value, given that byte. Its outcome is 0 if there is no such position.
constexpr Value value_in(ValueKind kind, uint8_t byte, size_t index) {
  if (kind == ValueKind::distance) return {outcome_in(byte), byte >> 2};
  if (kind == ValueKind::grundy) return grundy_value(byte);
  return {CROSSDOT_WIN - (byte >> index % 8 & 1) * (CROSSDOT_WIN - CROSSDOT_LOSS)};
}

}  // namespace crossdot::format
