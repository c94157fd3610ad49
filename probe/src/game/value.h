// The kinds of value: what is to be known of a position.
#pragma once

#include <crossdot/probe.h>

namespace crossdot {

enum class ValueKind {
  outcome = CROSSDOT_VALUE_OUTCOME,
  distance = CROSSDOT_VALUE_DISTANCE,
  grundy = CROSSDOT_VALUE_GRUNDY
};

// Their names, in the same order.
inline constexpr const char* kValueWords[] = {"outcome", "distance", "grundy"};
constexpr const char* value_word(ValueKind kind) { return kValueWords[static_cast<int>(kind)]; }

constexpr int kMaxDistance = 63;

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

// Of a position of a dot game that has no move.
constexpr Value final_value(ValueKind kind, bool normal_play) {
  return numbered_value(kind, normal_play, normal_play || kind == ValueKind::distance ? 0 : 1);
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

// Back again.
constexpr Value value_after(Value move) {
  if (move == kUnknown) return move;
  return {opposite(move.outcome), move.distance - (move.distance == CROSSDOT_NO_DISTANCE ? 0 : 1),
          move.grundy};
}

}  // namespace crossdot
