// tbplay: a game in the terminal, against a table.
#include "tbplay/tbplay.h"

int main(int argc, char** argv) { return crossdot::run_tbplay(argc, argv); }
