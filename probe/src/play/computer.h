// The computer player, at each of its levels.
#pragma once

#include <random>

#include "play/oracle.h"

namespace crossdot {

class Computer {
 public:
  // Throws InputError unless the level is easy, medium, hard or perfect. A computer goes on where
  // an earlier one stopped if it is told that one's drawn().
  Computer(const std::string& level, uint64_t seed, uint64_t drawn = 0);

  // The position must have a move.
  crossdot_move choose(const Oracle& oracle, uint64_t position);

  // How many random numbers it has used.
  uint64_t drawn() const { return drawn_; }

 private:
  uint64_t below(uint64_t count);

  unsigned best_in_ten_ = 0;
  std::mt19937_64 random_;
  uint64_t drawn_;
};

}  // namespace crossdot
