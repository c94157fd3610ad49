// The simplest solvers: recursion over a two-dimensional array. They take the cells and the rules
// from a game, and make their own moves.
#pragma once

#include <crossdot/probe.h>

#include <map>

#include "game/game.h"

namespace crossdot::test {

// Whether each position of a dot game is lost, by mask.
std::vector<bool> naive_losses(const Game& game);

// The value of each position of a dot game, of the game's kind. This one takes the game's masks.
std::vector<Value> naive_values(const Game& game);

struct MinimaxValue {
  crossdot_outcome outcome;
  int distance;
};

// Every position of k in a row that play reaches, with X in the low half and O in the high half.
std::map<uint64_t, MinimaxValue> naive_minimax(int width, int height, int k);

}  // namespace crossdot::test
