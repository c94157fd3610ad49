// Runs the jobs of a command line, one board after another.
#pragma once

#include <iostream>

#include "tbgen/report.h"

namespace crossdot {

// All jobs are planned first, so that one which cannot be done is found before any is begun.
inline void run_jobs(const std::vector<Job>& jobs, Team& team) {
  struct Check : Observer {
    explicit Check(const Job& of) : job(of) {}
    void planned(const Plan& plan, const Estimate& estimate) override {
      refuse_unless_it_fits(job, plan, estimate);
    }
    const Job& job;
  };
  for (const Job& job : jobs) {
    if (jobs.size() == 1 || job.settings.dry_run) break;
    Settings settings = job.settings;
    settings.dry_run = true;
    Check check(job);
    generate(job.game, settings, job.path, check, team);
  }

  for (const Job& job : jobs) {
    RunReport report(job, team.size());
    if (job.from) {
      convert(*job.from, job.settings, job.path, report, team);
    } else {
      generate(job.game, job.settings, job.path, report, team);
    }
    if (&job != &jobs.back() && !job.json && !job.quiet) std::cout << '\n';
    std::cout.flush();
  }
}

}  // namespace crossdot
