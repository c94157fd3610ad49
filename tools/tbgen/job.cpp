#include "tbgen/job.h"

#include <zstd.h>

#include "cli/rule_options.h"
#include "cli/units.h"
#include "drawing/shape_file.h"
#include "plan/machine.h"
#include "system/error.h"
#include "write/partial_file.h"

namespace crossdot {
namespace {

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
  settings.dry_run = arguments.has("dry-run");
  return settings;
}

}  // namespace

Tool generator_tool(const std::string& name) {
  Tool tool;
  tool.name = name;
  tool.usage = "Solves every position of a board and writes the table.\n\nUsage: " + name +
               " [BOARD] [options]\n\n"
               "BOARD is WxH (columns by rows), triN (a triangle of N rows) or a shape file.\n\n"
               "Example:\n  " +
               name + " 5x5\n";
  add_rule_options(tool);
  tool.groups.push_back(
      {"The run",
       {
           {"output,o", "FILE", "the table (default: a name such as 5x5-tactix.cdtb)"},
           {"threads", "N", "at most this many threads (default: one for each usable core)"},
           {"level", "N", "a zstd level, 1 to 22 (default: a faster, tuned setting)"},
           {"memory", "SIZE",
            "stay under SIZE, such as 256M or 8G, by solving shard by shard (default: what is "
            "free)"},
           {"solver", "fast|plain", "plain is the slow textbook solver, for comparison"},
           {"dry-run", nullptr, "print the plan, with memory, disk and time, and write nothing"},
           {"quiet", nullptr, "print nothing but errors"},
       }});
  return tool;
}

Job read_job(const Arguments& arguments, Team& team) {
  const std::vector<std::string>& boards = arguments.operands;
  if (boards.size() > 1) {
    throw InputError("one board at a time, but got '" + boards[0] + "' and '" + boards[1] + "'");
  }
  Job job;
  team.all_do([&] {
    job.game = resolve_game(boards.empty() ? std::nullopt : std::optional(boards[0]),
                            read_rule_options(arguments), read_shape_file);
  });
  job.settings = read_settings(arguments, job.game);
  job.path = arguments.text("output").value_or(table_name(job.game.board, job.game.rules));
  if (job.path.empty()) throw InputError("-o needs a file name");
  team.all_do([&] {
    if (!boards.empty() && !find_board(boards[0])) check_spares_input(job.path, boards[0]);
  });
  job.quiet = arguments.has("quiet");
  return job;
}

}  // namespace crossdot
