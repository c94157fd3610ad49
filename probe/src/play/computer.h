// The computer player, at each of its levels.
#pragma once

#include <random>

#include "play/oracle.h"

namespace crossdot {

class Computer {
 public:
  // Throws InputError unless the level is easy, medium, hard or perfect.
  Computer(const std::string& level, uint64_t seed);

  // The position must have a move.
  crossdot_move choose(const Oracle& oracle, uint64_t position);

 private:
  unsigned best_in_ten_ = 0;
  std::mt19937_64 random_;
};

}  // namespace crossdot
