#include "tbgen/tbgen.h"

#include <zstd.h>

#include <csignal>
#include <iostream>

#include "board/error.h"
#include "board/units.h"
#include "common/rule_options.h"
#include "tbgen/report.h"

namespace crossdot {
namespace {

constexpr int kMaxThreads = 1024;

Tool make_tool(const std::string& name) {
  Tool tool;
  tool.name = name;
  tool.usage = "Solves every position of a board and writes the table.\n\nUsage: " + name +
               " [BOARD] [options]\n\n"
               "BOARD is WxH (columns by rows), triN (a triangle of N rows) or a shape file.\n\n"
               "Example:\n  " +
               name + " 5x5\n";
  add_rule_options(tool);
  po::options_description run("The run", 100);
  auto add = run.add_options();
  add("output,o", text_value("FILE"), "the table (default: a name such as 5x5-tactix.cdtb)");
  add("threads", text_value("N"), "at most this many threads (default: all cores)");
  add("level", text_value("N"), "a zstd level, 1 to 22 (default: a faster, tuned setting)");
  add("memory", text_value("SIZE"),
      "stay under SIZE, such as 256M or 8G, by solving shard by shard (default: what is free)");
  add("solver", text_value("fast|plain"), "plain is the slow textbook solver, for comparison");
  add("dry-run", "print the plan, with memory, disk and time, and write nothing");
  add("quiet", "print nothing but errors");
  tool.options.add(run);
  return tool;
}

Settings read_settings(const Arguments& arguments, const Game& game) {
  Settings settings;
  settings.threads = static_cast<int>(arguments.number("threads", 1, kMaxThreads).value_or(0));
  settings.level = static_cast<int>(arguments.number("level", 1, ZSTD_maxCLevel()).value_or(0));
  if (const auto memory = arguments.text("memory")) settings.memory = parse_size(*memory);
  const std::string solver = arguments.text("solver").value_or("fast");
  if (solver != "fast" && solver != "plain") {
    throw InputError("--solver is fast or plain, not '" + solver + "'");
  }
  if (solver == "plain" && game.rules.family == Family::mnk) {
    throw InputError("--solver plain is for dot games, not for " + game.rules.game);
  }
  settings.solver = solver == "plain" ? Solver::plain : Solver::fast;
  return settings;
}

struct Job {
  Game game;
  Settings settings;
  std::string path;
};

Job read_job(const Arguments& arguments) {
  const std::vector<std::string>& boards = arguments.operands();
  if (boards.size() > 1) {
    throw InputError("one board at a time, but got '" + boards[0] + "' and '" + boards[1] + "'");
  }
  Job job;
  job.game = resolve_game(boards.empty() ? std::nullopt : std::optional(boards[0]),
                          read_rule_options(arguments));
  job.settings = read_settings(arguments, job.game);
  job.path = arguments.text("output").value_or(table_name(job.game.board, job.game.rules));
  if (job.path.empty()) throw InputError("-o needs a file name");
  return job;
}

}  // namespace

int run_tbgen(const std::string& name, int argc, char** argv, Team& team, int default_shard_cells) {
  std::signal(SIGXFSZ, SIG_IGN);  // a limit on file size becomes an error, like a full disk
  return run_tool(make_tool(name), argc, argv, [&](const Arguments& arguments) {
    Job job;
    team.all_do([&] { job = read_job(arguments); });
    if (job.settings.memory == 0) job.settings.min_shard_cells = default_shard_cells;

    if (arguments.has("dry-run")) {
      PlanPrinter printer(job.game, job.path, team.size());
      dry_run(job.game, job.settings, job.path, printer, team);
      return 0;
    }
    RunReport report(job.game, job.path, team.size(), arguments.has("quiet"));
    try {
      generate(job.game, job.settings, job.path, report, team);
    } catch (const RunError& error) {
      throw RunError(error.what() + report.advice());
    }
    if (team.rank() == 0) report.finished();
    return 0;
  });
}

}  // namespace crossdot
