// tbgen: solves a board and writes its table.
#include "tbgen/tbgen.h"

int main(int argc, char** argv) {
  crossdot::Team alone;
  return crossdot::run_tbgen("tbgen", argc, argv, alone, 0);
}
