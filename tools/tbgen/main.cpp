// tbgen: solves boards and writes their tables.
#include "tbgen/sweep.h"

int main(int argc, char** argv) {
  using namespace crossdot;
  return run_tool(generator_tool("tbgen"), argc, argv, [](const Arguments& arguments) {
    Team alone;
    run_request(read_request(arguments, alone), alone);
    return 0;
  });
}
