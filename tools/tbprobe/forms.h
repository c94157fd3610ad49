// The forms of the command that are about many positions.
#pragma once

#include "cli/which.h"

namespace crossdot {

// Probes the lines of stdin that have arrived together, and answers them before it waits for more.
// At the first error it prints the answers before it, and throws with the line's number. A position
// that is out of reach is `unknown`, and fails the batch only at its end.
void answer_batch(const Arguments& arguments, Which& which);

void show_info(const Arguments& arguments, Which& which);
void show_list(const Arguments& arguments, Which& which);
void show_puzzles(const Arguments& arguments, Which& which);

}  // namespace crossdot
