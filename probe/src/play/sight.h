// How far a player sees, which makes both a level and a puzzle's difficulty. See docs/play.md.
#pragma once

#include "values/moves.h"

namespace crossdot {

// More than any move needs.
constexpr int kFullSight = kMaxCells + 1;

inline constexpr std::string_view kGrades[] = {"easy", "medium", "hard"};

// The sight of one of those on a board of so many cells.
int sight_of_grade(size_t grade, Family family, int cells);

// The same for a level as it is typed. Throws if it is none.
int sight_of_level(const std::string& level, Family family, int cells);

struct SeenMove {
  crossdot_move move;  // its value is unknown if it needs more than the sight
  int need;            // 0 in a dot game if it ends the game, or forces the opponent to end it
};

// The legal moves, in ascending order. With full sight, one win is enough where each takes long.
std::vector<SeenMove> seen_moves(const ValueSource& source, uint64_t position, int sight);

// The least sight that wins a position, by seeing a move win or all others lose. It is 0 if the
// position is not won. Fails with CROSSDOT_UNKNOWN if a move that matters is out of reach.
int sight_to_win(const ValueSource& source, uint64_t position);

}  // namespace crossdot
