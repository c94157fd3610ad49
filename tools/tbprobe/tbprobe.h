// The command line of tbprobe.
#pragma once

namespace crossdot {

// Returns the exit code.
int run_tbprobe(int argc, char** argv);

}  // namespace crossdot
