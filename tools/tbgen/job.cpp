#include "tbgen/job.h"

#include <zstd.h>
#include <algorithm>
#include <utility>

#include "cli/rule_options.h"
#include "cli/table_search.h"
#include "cli/units.h"
#include "drawing/game_files.h"
#include "format/compact.h"
#include "system/error.h"
#include "system/machine.h"
#include "write/partial_file.h"

namespace crossdot {
namespace {

// One solve then takes 4 MiB and about a frame of a screen.
constexpr int kDefaultSolveUpTo = 25;

std::string compact_command(Game game) {
  game.rules.value = ValueKind::outcome;
  return tbgen_command(game, game.rules) + " --compact";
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
  if (arguments.has("compact")) {
    if (game.rules.family == Family::mnk)
      throw InputError("--compact is for dot games, not for " + game.rules.game);
    if (game.rules.value != ValueKind::outcome) {
      throw InputError(
          std::string("a compact table holds outcomes alone, so --compact does not go with ") +
          (arguments.has("from") ? "a table of another --value" : "another --value") +
          ". For one, run:\n  " + compact_command(game));
    }
    settings.solve_up_to = static_cast<int>(
        arguments.number("solve-up-to", format::kMinSolveUpTo, format::kMaxSolveUpTo)
            .value_or(kDefaultSolveUpTo));
    settings.compact_level = std::exchange(settings.level, 0);
  } else if (arguments.has("solve-up-to")) {
    throw InputError("--solve-up-to needs --compact");
  }
  settings.dry_run = arguments.has("dry-run");
  return settings;
}

std::shared_ptr<const reader::Table> open_full_table(const Arguments& arguments,
                                                     const std::string& path) {
  if (!arguments.has("compact")) throw InputError("--from needs --compact");
  if (!arguments.operands.empty() || read_rule_options(arguments) != RuleOptions{}) {
    throw InputError(
        "--from does not go with a board or options for the rules: a table brings its own");
  }
  for (const std::string option : {"memory", "solver", "dry-run"}) {
    if (arguments.has(option))
      throw InputError("--" + option + " does not go with --from, which solves nothing");
  }
  std::shared_ptr<const reader::Table> table;
  try {
    table = std::make_shared<const reader::Table>(path);
  } catch (const Failure& failure) {
    throw RunError(failure.what());
  }
  if (table->description().is_compact())
    throw InputError(path + " is compact already: --from needs a full table");
  return table;
}

void check_together(const Arguments& arguments) {
  const std::pair<const char*, const char*> clashes[] = {
      {"json", "dry-run"}, {"no-table", "output"}, {"no-table", "compact"}};
  for (const auto& [one, other] : clashes) {
    if (arguments.has(one) && arguments.has(other))
      throw InputError(std::string("--") + one + " does not go with --" + other);
  }
  if (arguments.has("output") && arguments.operands.size() > 1) {
    throw InputError("-o names the table of one board at a time, but got '" +
                     arguments.operands[0] + "' and '" + arguments.operands[1] + "'");
  }
}

Job read_job(const Arguments& arguments, const RuleOptions& rules,
             const std::optional<std::string>& board) {
  Job job;
  const std::optional<std::string> from = arguments.text("from");
  if (from) job.from = open_full_table(arguments, *from);
  job.quiet = arguments.has("quiet");
  job.json = arguments.has("json");
  job.keep_table = !arguments.has("no-table");
  job.game = from ? game_of(job.from->description())
                  : resolve_game(board, rules, shape_reader(rules, job.quiet));
  job.settings = read_settings(arguments, job.game);
  const std::string name = from ? std::filesystem::path(*from).filename().string()
                                : table_name(job.game.board, job.game.rules);
  job.path = arguments.text("output").value_or(job.settings.solve_up_to != 0 ? compact_name(name)
                                               : job.keep_table              ? name
                                                                             : name + ".scratch");
  if (job.path.empty()) throw InputError("-o needs a file name");
  if (from) check_spares_input(job.path, *from);
  if (board && !find_board(*board)) check_spares_input(job.path, *board);
  if (rules.own) check_spares_input(job.path, rules.own->file);
  return job;
}

}  // namespace

Tool generator_tool(const std::string& name) {
  Tool tool;
  tool.name = name;
  tool.usage = "Solves every position of a board and writes the table.\n\nUsage: " + name +
               " [BOARD...] [options]\n       " + name +
               " --from TABLE --compact [options]\n\n"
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
           {"json", nullptr, "print a line of JSON for each board, in place of the summary"},
           {"no-table", nullptr, "keep no file"},
           {"quiet", nullptr, "print nothing but errors"},
       }});
  tool.groups.push_back(
      {"Compact tables",
       {
           {"compact", nullptr,
            "store only the positions with many dots; the others are solved when asked"},
           {"solve-up-to", "N",
            "leave out the positions with up to N dots, 12 to 28 (default: 25)"},
           {"from", "TABLE", "make it from this full table, without solving"},
       }});
  return tool;
}

std::vector<Job> read_jobs(const Arguments& arguments, Team& team) {
  std::vector<Job> jobs;
  team.all_do([&] {
    check_together(arguments);
    const RuleOptions rules = read_rule_options(arguments);
    if (arguments.operands.empty()) jobs.push_back(read_job(arguments, rules, std::nullopt));
    for (const std::string& board : arguments.operands) {
      Job job = read_job(arguments, rules, board);
      const auto overwrites = [&](const Job& other) {
        return job.keep_table && other.path == job.path && !same_game(other.game, job.game);
      };
      if (std::ranges::any_of(jobs, overwrites))
        throw InputError("two of the boards would be written to " + job.path);
      jobs.push_back(std::move(job));
    }
  });
  return jobs;
}

}  // namespace crossdot
