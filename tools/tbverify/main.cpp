// tbverify: checks that a table's bytes are intact and that its values are right.
#include <iostream>
#include <sstream>

#include "cli/command_line.h"
#include "cli/summary.h"
#include "cli/units.h"
#include "game/rules.h"
#include "system/error.h"
#include "tbverify/record.h"

namespace crossdot {
namespace {

// More than any run could finish.
constexpr uint64_t kMaxSamples = 1'000'000'000'000;

Tool make_tool() {
  Tool tool;
  tool.name = "tbverify";
  tool.usage =
      "Checks that a table's bytes are intact and that its values are right.\n\n"
      "Usage: tbverify FILE [--sample N [--seed S] | --bytes-only | --part I/N | --full FILE] "
      "[--json]\n\n"
      "With no option it checks every byte, the header, and every position against its\n"
      "successors. On a fault it says what is wrong and exits 1.\n\n"
      "Example:\n  tbgen 5x5 && tbverify 5x5.cdtb\n";
  tool.groups.push_back(
      {"Checking less",
       {
           {"sample", "N", "check the header and N random positions, of every density"},
           {"seed", "S", "repeat an earlier sample (default: a new seed, which is printed)"},
           {"bytes-only", nullptr, "check every byte against its checksum, and no values"},
           {"part", "I/N", "check the I-th of N parts of the values; the first has all else too"},
       }});
  tool.groups.push_back(
      {"Output", {{"json", nullptr, "print a record of what passed, with the file's SHA-256"}}});
  tool.groups.push_back(
      {"Compact tables",
       {{"full", "FILE",
         "check the game's full table, and compare with it; needed past 32 cells"}}});
  return tool;
}

verify::Part read_part(const std::string& text) {
  verify::Part part;
  char slash = 0, more = 0;
  std::istringstream in(text);
  if (!(in >> part.index >> slash >> part.count) || slash != '/' || in >> more || part.index < 1 ||
      part.index > part.count) {
    throw bad_input("--part takes I/N, such as 2/8, with I from 1 to N, not '" + text + "'");
  }
  --part.index;
  return part;
}

verify::Scope read_scope(const Arguments& arguments) {
  verify::Scope scope;
  scope.samples = arguments.number("sample", 1, kMaxSamples);
  scope.seed = read_seed(arguments);
  scope.header = scope.values = !arguments.has("bytes-only");
  if (scope.samples && !scope.values) throw bad_input("give --sample or --bytes-only, not both");
  if (arguments.has("seed") && !scope.samples) throw bad_input("--seed needs --sample");
  scope.full_table = arguments.text("full");
  for (const std::string option : {"full", "part"}) {
    if (arguments.has(option) && (scope.samples || !scope.values))
      throw bad_input("--" + option + " does not go with --sample or --bytes-only");
  }
  if (const auto part = arguments.text("part")) scope.part = read_part(*part);
  scope.bytes = !scope.samples && scope.part.index == 0;
  scope.counts = scope.bytes && scope.values;
  return scope;
}

void check_scope(const reader::Table& table, const verify::Scope& scope) {
  const bool compact = table.description().is_compact();
  if (scope.full_table && !compact)
    throw bad_input("--full is for a compact table, and " + table.name() + " is a full one");
  if (scope.part.count > 1 && (compact || verify::is_mnk(table)))
    throw bad_input("--part is for the full tables of dot games");
  if (compact && !scope.full_table && scope.counts) verify::check_solvable(table);
  if (scope.samples && table.info().blocks == 0 && compact) {
    throw bad_input(table.name() + " stores no position to sample: check it without --sample");
  }
}

using Report = std::function<void(const std::string& line)>;

void check_all_values(const reader::Table& table, const verify::Scope& scope,
                      const Report& report) {
  const format::Description& d = table.description();
  verify::Tally tally = scope.full_table
                            ? verify::check_compact_values(table, reader::Table(*scope.full_table))
                            : verify::check_values(table, scope.part);
  if (scope.part.count > 1) {
    report("values  right in part " + std::to_string(scope.part.index + 1) + " of " +
           std::to_string(scope.part.count) + ": " + format_count(tally.positions()) +
           " positions checked");
    if (!scope.counts) return;
    tally = verify::count_dot_values(table);
  } else {
    report("values  right: all " +
           (d.is_compact() ? format_count(stored_positions(d)) + " stored"
                           : format_count(tally.positions())) +
           " positions checked");
  }
  verify::check_counts(table, tally);
  const crossdot_info& info = table.info();
  report("counts  right: " + format_count(info.wins) + " won, " + format_count(info.losses) +
         " lost, " + format_count(info.draws) + " drawn");
}

int run(const Arguments& arguments) {
  const std::vector<std::string>& files = arguments.operands;
  if (files.empty()) throw bad_input("name the table to check, such as 5x5.cdtb");
  if (files.size() > 1) {
    throw bad_input("one table at a time, but got '" + files[0] + "' and '" + files[1] + "'");
  }
  const verify::Scope scope = read_scope(arguments);
  const reader::Table table(files[0]);
  check_scope(table, scope);
  const Report report = [&](const std::string& line) {
    if (!arguments.has("json")) std::cout << line << '\n' << std::flush;
  };
  if (scope.bytes) {
    verify::check_bytes(table);
    report("bytes   intact: " + format_count(table.info().file_bytes) + " checked");
  }
  if (scope.header) {
    verify::check_header(table);
    report(
        verify::lists_its_moves(table)
            ? "header  right: its symmetries fit its moves, which are a list and are taken as given"
            : std::string("header  right: its ") + words_of(table.game().rules.family).masks +
                  " and symmetries fit its cells and rules");
  }
  if (scope.samples) {
    verify::check_sample(table, *scope.samples, scope.seed);
    report("values  right in a sample: " + format_count(*scope.samples) + " checked, with --seed " +
           std::to_string(scope.seed));
  } else if (scope.values) {
    check_all_values(table, scope, report);
  }
  if (arguments.has("json")) std::cout << verify::record_json(table, scope);
  return 0;
}

}  // namespace
}  // namespace crossdot

int main(int argc, char** argv) {
  return crossdot::run_tool(crossdot::make_tool(), argc, argv, crossdot::run);
}
