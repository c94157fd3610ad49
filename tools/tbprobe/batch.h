// --batch: a position a line on stdin, an outcome a line on stdout.
#pragma once

#include "cli/which.h"

namespace crossdot {

// Probes the lines that have arrived together, and answers them before it waits for more. At the
// first error it prints the answers before it, and throws with the line's number. A position
// that is out of reach is `unknown`, and fails the batch only at its end.
void run_batch(Which& which, bool as_json);

}  // namespace crossdot
