// The kinds of value: what a table stores for a position, and how a block holds it.
#pragma once

#include "system/error.h"

namespace crossdot {

enum class ValueKind {
  outcome = CROSSDOT_VALUE_OUTCOME,
  distance = CROSSDOT_VALUE_DISTANCE,
  grundy = CROSSDOT_VALUE_GRUNDY
};

// As --value takes them, in the same order.
inline constexpr const char* kValueWords[] = {"outcome", "distance", "grundy"};
constexpr const char* value_word(ValueKind kind) { return kValueWords[static_cast<int>(kind)]; }

// For the player to move.
struct Value {
  crossdot_outcome outcome;
  int distance = CROSSDOT_NO_DISTANCE;
  int grundy = CROSSDOT_NO_GRUNDY;

  bool operator==(const Value&) const = default;
};

// What a source gives for a position that is out of its reach.
inline constexpr Value kUnknown{0};

constexpr Value grundy_value(int grundy) {
  return {grundy == 0 ? CROSSDOT_LOSS : CROSSDOT_WIN, CROSSDOT_NO_DISTANCE, grundy};
}

// A solver of dot games finds a *number* for each position: its distance, its Grundy value, or for
// outcomes 1 if it is won. With no draws, the parity of a distance tells the outcome.
constexpr Value numbered_value(ValueKind kind, bool normal_play, int number) {
  if (kind == ValueKind::grundy) return grundy_value(number);
  if (kind == ValueKind::outcome) return {number == 0 ? CROSSDOT_LOSS : CROSSDOT_WIN};
  return {(number % 2 == 0) == normal_play ? CROSSDOT_LOSS : CROSSDOT_WIN, number};
}

constexpr crossdot_outcome opposite(crossdot_outcome outcome) {
  return CROSSDOT_WIN + CROSSDOT_LOSS - outcome;
}

// For the player who makes a move, from the value of the position after it.
constexpr Value value_of_move(Value after) {
  if (after == kUnknown) return after;
  return {opposite(after.outcome),
          after.distance + (after.distance == CROSSDOT_NO_DISTANCE ? 0 : 1), after.grundy};
}

}  // namespace crossdot

namespace crossdot::format {

constexpr int value_bits(ValueKind kind) { return kind == ValueKind::outcome ? 1 : 8; }

constexpr uint8_t kUnreachable = 0;
constexpr int kMaxDistance = 63;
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
