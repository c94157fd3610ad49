// Which table to make for dots that none holds.
#pragma once

#include "game/game.h"

namespace crossdot {

struct Unsolved {
  Board dots;  // as a board of their own, of at most 64 cells
  Rules rules;
  std::string file;  // that has just these dots, if one has
  // The board that the user named, and how they typed it.
  std::optional<std::pair<Board, std::string>> named;
};

// The commands for the smallest table that would answer, and for a whole board, each with its time
// and size, as far as this machine can make them. Or that it can make none.
std::string suggest_table(const Unsolved& unsolved);

}  // namespace crossdot
