// A position of a dot game in normal play as the sum of its parts: its Grundy value is the XOR of
// theirs. That does not hold in misere play.
#pragma once

#include <functional>

#include "play/oracle.h"

namespace crossdot {

// For positions that may be too large for masks.
struct CellMove {
  std::vector<Cell> cells;
  Value value;  // for the player who makes it
};

class Sum {
 public:
  struct Part {
    Board dots;
    int grundy;
  };

  // Gives the Grundy values of the subsets of a board, or throws. It is asked once for each shape.
  using Solve = std::function<Oracle(const Board& part)>;

  // The cells of the board, which may be any number, are the dots.
  Sum(const Board& dots, const Rules& rules, const Solve& solve);

  const std::vector<Part>& parts() const { return parts_; }
  Value value() const { return grundy_value(grundy_); }

  // The first `most` of them: the winning ones first, and otherwise part by part.
  std::vector<CellMove> moves(size_t most = SIZE_MAX) const;

 private:
  struct Solved {
    int grundy;
    std::vector<crossdot_move> moves;
  };

  std::vector<Part> parts_;
  std::vector<std::shared_ptr<const Solved>> solved_;  // for each part
  int grundy_ = 0;
};

}  // namespace crossdot
