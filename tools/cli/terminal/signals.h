// Ends the process on SIGINT, SIGTERM and SIGHUP, also as a container's first process.
#pragma once

namespace crossdot {

// `tidy` runs first, in the signal handler. Each call replaces that of the last. A signal that is
// ignored, as under nohup, stays so.
void stop_on_signals(void (*tidy)() = nullptr);

}  // namespace crossdot
