// tbplay's command line.
#pragma once

namespace crossdot {

// Returns the exit code.
int run_tbplay(int argc, char** argv);

}  // namespace crossdot
