// tbprobe: answers positions from tables.
#include "tbprobe/tbprobe.h"

int main(int argc, char** argv) { return crossdot::run_tbprobe(argc, argv); }
