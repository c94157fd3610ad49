// Runs the jobs of a command line, one board after another.

#include <iostream>

#include "run/generate.h"
#include "tbgen/report.h"
#include "write/destination.h"

namespace crossdot {
namespace {

// Refuses what the run would refuse, and touches no file. A dry run may be in any folder.
void rehearse(const Job& job, bool dry_run, const Team* team) {
  const Forecast forecast = foresee(job, find_room(job, team));
  if (forecast.needs_file) dry_run ? check_name(job.path) : check_destination(job);
  if (dry_run) print_plan(job, forecast);
  refuse_shortfall(job.game, shortfall(forecast));
}

}  // namespace

void run_request(const Request& request, Team* team) {
  const std::vector<Job>& jobs = request.jobs;
  if (jobs.size() > 1 && !request.dry_run) {
    for (const Job& job : jobs) rehearse(job, false, team);
  }
  for (const Job& job : jobs) {
    if (request.dry_run) {
      rehearse(job, true, team);
    } else {
      RunReport report(request, job);
      report.print_result(generate(job, report, team));
    }
    if (&job != &jobs.back() && !request.json && !request.quiet) std::cout << '\n';
    std::cout.flush();
  }
}

}  // namespace crossdot
