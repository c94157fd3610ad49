#include "common/rule_options.h"

#include "board/error.h"

namespace crossdot {

void add_rule_options(Tool& tool) {
  po::options_description rules("Rules", 100);
  auto add = rules.add_options();
  add("game", text_value("NAME"), "one of the games below; other options override it");
  add("directions", text_value("hvda"), "h rows, v columns, d down-right, a down-left");
  add("min-run", text_value("N"), "the fewest dots that a move takes");
  add("max-run", text_value("N"), "the most dots that a move takes");
  add("gaps", "a move may take any dots of one line (at most 65,535 moves in all)");
  add("no-gaps", "a move takes an unbroken run");
  add("normal", "whoever cannot move loses (default: misere, they win)");
  add("k", text_value("N"), "the length of a winning line in k in a row (at most 25 cells)");
  tool.options.add(rules);

  tool.epilogue += "\nGames (the first is the default):\n";
  for (const Preset& preset : presets()) {
    std::string line = "  " + std::string(preset.name);
    line.resize(19, ' ');
    tool.epilogue += line.append(preset.help) + '\n';
  }
}

RuleOptions read_rule_options(const Arguments& arguments) {
  if (arguments.has("gaps") && arguments.has("no-gaps")) {
    throw InputError("--gaps and --no-gaps contradict each other");
  }
  RuleOptions options;
  options.game = arguments.text("game");
  options.directions = arguments.text("directions");
  options.min_run = arguments.number("min-run", 1, format::kMaxCells);
  options.max_run = arguments.number("max-run", 1, format::kMaxCells);
  options.k = arguments.number("k", 1, format::kMaxCells);
  if (arguments.has("gaps") || arguments.has("no-gaps")) options.gaps = arguments.has("gaps");
  options.normal = arguments.has("normal");
  return options;
}

}  // namespace crossdot
