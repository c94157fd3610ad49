// tbgen: solves a board and writes its table.
#include "tbgen/job.h"
#include "tbgen/report.h"

int main(int argc, char** argv) {
  using namespace crossdot;
  return run_tool(generator_tool("tbgen"), argc, argv, [](const Arguments& arguments) {
    Team alone;
    const Job job = read_job(arguments, alone);
    RunReport report(job.game, job.path, alone.size(), job.quiet);
    if (job.from) {
      convert(*job.from, job.settings, job.path, report, alone);
    } else {
      generate(job.game, job.settings, job.path, report, alone);
    }
    return 0;
  });
}
