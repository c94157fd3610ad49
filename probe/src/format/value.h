// The kinds of value: what a table stores for a position, and how a block holds it.
#pragma once

#include "system/error.h"

namespace crossdot {

enum class ValueKind { outcome, distance };

// For the player to move.
struct Value {
  crossdot_outcome outcome;
  int distance = CROSSDOT_NO_DISTANCE;
};

constexpr crossdot_outcome opposite(crossdot_outcome outcome) {
  return CROSSDOT_WIN + CROSSDOT_LOSS - outcome;
}

}  // namespace crossdot

namespace crossdot::format {

constexpr int value_bits(ValueKind kind) { return kind == ValueKind::outcome ? 1 : 8; }

constexpr uint8_t kUnreachable = 0;
constexpr uint8_t distance_byte(crossdot_outcome outcome, int distance) {
  return static_cast<uint8_t>(4 * distance + outcome);
}
constexpr crossdot_outcome outcome_in(uint8_t byte) { return byte & 3; }

// The byte of a block that holds the value with this index.
constexpr size_t byte_of(ValueKind kind, size_t index) {
  return kind == ValueKind::outcome ? index / 8 : index;
}

// That value, given that byte. Its outcome is 0 if there is no such position.
constexpr Value value_in(ValueKind kind, uint8_t byte, size_t index) {
  if (kind == ValueKind::distance) return {outcome_in(byte), byte >> 2};
  return {CROSSDOT_WIN - (byte >> index % 8 & 1) * (CROSSDOT_WIN - CROSSDOT_LOSS)};
}

}  // namespace crossdot::format
