// The library's version, which the build defines.
#include <crossdot/probe.h>

const char* crossdot_version() { return CROSSDOT_VERSION; }
