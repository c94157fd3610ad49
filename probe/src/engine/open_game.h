// A dot game with no table, whose positions are worked out when they are asked for.
#pragma once

#include "engine/limits.h"
#include "engine/question.h"

namespace crossdot {

// Positions that are solved in a moment are solved whole and kept, since a game goes on among their
// subsets. Each other one goes to `answer`, which has all the memory for that time. It must start
// afresh, so that no result depends on earlier calls.
SourcePtr open_game(const Game& game, const Limits& limits,
                    std::function<Answer(const Board& dots, Wanted wanted)> answer);

}  // namespace crossdot
