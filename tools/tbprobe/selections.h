// The questions that select positions from a table: --list and --puzzles.
#pragma once

#include "cli/which.h"

namespace crossdot {

void show_list(const Arguments& arguments, Which& which);
void show_puzzles(const Arguments& arguments, Which& which);

}  // namespace crossdot
