#include "play/mnk_solution.h"

#include <algorithm>

namespace crossdot {
namespace {

// Larger is better: the fastest win, or else the longest game.
std::pair<int, int> merit_of(Value value) {
  return {value.outcome, value.outcome == CROSSDOT_WIN ? -value.distance : value.distance};
}

}  // namespace

MnkSolution::MnkSolution(int cells, std::span<const Mask> lines)
    : ternary_(bit(cells)), values_(bytes(cells), format::kUnreachable) {
  std::vector<bool> has_line(ternary_.size());
  for (Mask marks = 1; marks < ternary_.size(); ++marks) {
    ternary_[marks] = 3 * ternary_[marks / 2] + marks % 2;
    has_line[marks] = finished_line(lines, marks) != 0;
  }
  search(0, 0, true, has_line);
}

Value MnkSolution::search(Mask mover, Mask other, bool x_moves, const std::vector<bool>& has_line) {
  uint8_t& byte =
      values_[ternary_[x_moves ? mover : other] + 2 * ternary_[x_moves ? other : mover]];
  if (byte != format::kUnreachable) return format::value_in(ValueKind::distance, byte, 0);

  const Mask empty = has_line[other] ? 0 : (ternary_.size() - 1) & ~(mover | other);
  Value best{empty == 0 && !has_line[other] ? CROSSDOT_DRAW : CROSSDOT_LOSS, 0};
  for_each_bit(empty, [&](int cell) {
    const Value value = value_of_move(search(other, mover | bit(cell), !x_moves, has_line));
    if (merit_of(value) > merit_of(best)) best = value;
  });
  byte = format::value_byte(best);
  return best;
}

}  // namespace crossdot
