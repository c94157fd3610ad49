// The computer player. docs/play.md defines its choice.
#pragma once

#include "play/sight.h"

namespace crossdot {

struct Computer {
  int sight;
  uint64_t seed;

  // The position must have a move. Its value is unknown if the computer does not see it.
  crossdot_move choose(const ValueSource& source, uint64_t position) const;
};

}  // namespace crossdot
