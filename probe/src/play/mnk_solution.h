// The values of all positions of k in a row on a small board, found by a search from the empty one.
#pragma once

#include "game/position.h"

namespace crossdot {

class MnkSolution {
 public:
  // 4x4 has 10 million positions, and the next rectangle seven times as many.
  static constexpr int kMaxCells = 16;

  // One for each way to leave a cell empty or mark it.
  static constexpr uint64_t bytes(int cells) { return cells == 0 ? 1 : 3 * bytes(cells - 1); }

  // Solves.
  MnkSolution(int cells, std::span<const Mask> lines);

  Value value(uint64_t position) const {
    const Mask xs = x_marks(position), os = o_marks(position);
    require((xs | os) < ternary_.size() && (xs & os) == 0, CROSSDOT_BAD_POSITION);
    const uint8_t byte = values_[ternary_[xs] + 2 * ternary_[os]];
    require(byte != format::kUnreachable, CROSSDOT_UNREACHABLE);
    return format::value_in(ValueKind::distance, byte, 0);
  }

 private:
  Value search(Mask mover, Mask other, bool x_moves, const std::vector<bool>& has_line);

  std::vector<uint32_t> ternary_;  // a mask's bits as digits in base 3
  format::Bytes values_;           // as in a table; by the number with 1 for X and 2 for O
};

}  // namespace crossdot
