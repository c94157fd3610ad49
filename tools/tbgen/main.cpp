// tbgen: solves boards and writes their tables.
#include "tbgen/job.h"

int main(int argc, char** argv) {
  using namespace crossdot;
  return run_tool(generator_tool("tbgen"), argc, argv, [](const Arguments& arguments) {
    run_request(read_request(arguments));
    return 0;
  });
}
