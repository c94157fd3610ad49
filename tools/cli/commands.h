// Commands for the user to paste into a shell.
#pragma once

#include "game/game.h"

namespace crossdot {

// A board or a file's name, as a shell must be given it.
std::string shell_word(std::string word);

// RULES as they are typed, each option after a space, without the file of a game's own moves.
std::string rule_arguments(const Rules& rules, Lattice lattice);

// The command that makes a table. `board` is BOARD as it is typed.
std::string tbgen_command(const std::string& board, const Rules& rules, Lattice lattice);

// The same for the board of a game that may come from a table, which has only a shape's name.
std::string tbgen_command(const Game& game, const Rules& rules);

}  // namespace crossdot
