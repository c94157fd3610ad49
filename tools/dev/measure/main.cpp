// crossdot-measure: takes one measurement for tools/bench. It is not installed.
#include <iostream>

#include "cli/rule_options.h"
#include "cli/units.h"
#include "dev/measure/measure.h"
#include "reader/table.h"
#include "solve/dots/kernel.h"

namespace crossdot {
namespace {

Figures measure(const Arguments& arguments) {
  const std::vector<std::string>& words = arguments.operands;
  const std::string& what = words.at(0);
  if (what == "bandwidth") return measure_bandwidth();
  if (what == "probes") return measure_probes(words.at(1), std::stoull(words.at(2)));
  if (what == "solves") return measure_solves(words.at(1));
  if (what == "table") {
    return {
        {"decoded_bytes", static_cast<double>(reader::Table(words.at(1)).info().decoded_bytes)}};
  }
  if (what == "kernels") {
    Figures widths;
    for (const std::string& name : instruction_sets())
      widths[name] = 1 << find_kernel(name).vector_bits;
    return widths;
  }

  const Game game = resolve_game(words.at(1), read_rule_options(arguments, words.at(1)));
  Settings settings;
  settings.threads = static_cast<int>(arguments.number("threads", 1, 1024).value_or(0));
  settings.instruction_set = arguments.text("kernel").value_or("");
  if (what == "evaluate")
    return measure_evaluate(game, std::stoi(words.at(2)), std::stoi(words.at(3)));
  if (what == "solve") return measure_solve(game, settings);
  if (what == "search") {
    return measure_search(game, arguments.number("effort", 1, 1'000'000).value_or(1000) * 1'000'000,
                          parse_size(arguments.text("memory").value_or("1G")));
  }
  throw bad_input("no such measurement: " + what);
}

}  // namespace
}  // namespace crossdot

int main(int argc, char** argv) {
  using namespace crossdot;
  Tool tool;
  tool.name = "crossdot-measure";
  tool.usage =
      "Usage: crossdot-measure kernels | bandwidth | solve BOARD | search BOARD\n"
      "       crossdot-measure evaluate BOARD DOTS TRIES\n"
      "       crossdot-measure table FILE | solves FILE | probes FILE PLAIN_BYTES\n";
  add_rule_options(tool);
  tool.groups.push_back({"For solve", {{"threads", "N", ""}, {"kernel", "NAME", ""}}});
  tool.groups.push_back({"For search", {{"effort", "MILLIONS", ""}, {"memory", "SIZE", ""}}});
  return run_tool(tool, argc, argv, [](const Arguments& arguments) {
    std::cout.precision(12);
    for (const auto& [name, value] : measure(arguments)) std::cout << name << ' ' << value << '\n';
    return 0;
  });
}
