// Turns, commands and the offer of another game. The rules are the referee's business.
#pragma once

#include <array>
#include <iosfwd>

#include "cli/board_view.h"
#include "play/computer.h"
#include "play/referee.h"

namespace crossdot {

enum class Player { human, computer };
using Players = std::array<Player, 2>;  // the one who moves first, and the other

struct Console {
  std::istream& in;
  std::ostream& out;
  ViewStyle style;
  bool echo;  // repeat what was typed, where no terminal does
};

struct Match {
  SourcePtr source;
  Drawing drawn;  // the size and the holes of the board as the players see it
  uint64_t start;
  Players players;
  Computer computer;
};

// Plays until the user quits or the input ends.
void play_games(const Match& match, const Console& console);

}  // namespace crossdot
