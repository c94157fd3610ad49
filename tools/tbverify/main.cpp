// tbverify: checks that a table's bytes are intact and that its values are right.
#include <iostream>

#include "cli/command_line.h"
#include "cli/summary.h"
#include "cli/units.h"
#include "game/rules.h"
#include "system/error.h"
#include "tbverify/verify.h"

namespace crossdot {
namespace {

// More than any run could finish.
constexpr uint64_t kMaxSamples = 1'000'000'000'000;

Tool make_tool() {
  Tool tool;
  tool.name = "tbverify";
  tool.usage =
      "Checks that a table's bytes are intact and that its values are right.\n\n"
      "Usage: tbverify FILE [--sample N [--seed S] | --bytes-only | --full FILE]\n\n"
      "With no option it checks every byte, the header, and every position against its\n"
      "successors. On a fault it says what is wrong and exits 1.\n\n"
      "Example:\n  tbgen 5x5 && tbverify 5x5.cdtb\n";
  tool.groups.push_back(
      {"Checking less",
       {
           {"sample", "N", "check the header and N random positions, of every density"},
           {"seed", "S", "repeat an earlier sample (default: a new seed, which is printed)"},
           {"bytes-only", nullptr, "check every byte against its checksum, and no values"},
       }});
  tool.groups.push_back(
      {"Compact tables",
       {{"full", "FILE",
         "check the game's full table, and compare with it; needed past 32 cells"}}});
  return tool;
}

void report(const std::string& line) { std::cout << line << '\n' << std::flush; }

int run(const Arguments& arguments) {
  const std::vector<std::string>& files = arguments.operands;
  if (files.empty()) throw InputError("name the table to check, such as 5x5.cdtb");
  if (files.size() > 1) {
    throw InputError("one table at a time, but got '" + files[0] + "' and '" + files[1] + "'");
  }
  const auto samples = arguments.number("sample", 1, kMaxSamples);
  const uint64_t seed = read_seed(arguments);
  const bool bytes_only = arguments.has("bytes-only");
  if (samples && bytes_only) throw InputError("give --sample or --bytes-only, not both");
  if (arguments.has("seed") && !samples) throw InputError("--seed needs --sample");
  const std::optional<std::string> full = arguments.text("full");
  if (full && (samples || bytes_only))
    throw InputError("--full does not go with --sample or --bytes-only");

  const reader::Table table(files[0]);
  const crossdot_info& info = table.info();
  const bool compact = table.description().is_compact();
  if (full && !compact)
    throw InputError("--full is for a compact table, and " + files[0] + " is a full one");
  if (compact && !full && !samples && !bytes_only) verify::check_solvable(table);
  if (samples && info.blocks == 0 && compact)
    throw InputError(files[0] + " stores no position to sample: check it without --sample");
  if (!samples) {
    verify::check_bytes(table);
    report("bytes   intact: " + format_count(info.file_bytes) + " checked");
  }
  if (bytes_only) return 0;

  verify::check_header(table);
  report(std::string("header  right: its ") + words_of(table.description().family).masks +
         " and symmetries fit its cells and rules");
  if (samples) {
    verify::check_sample(table, *samples, seed);
    report("values  right in a sample: " + format_count(*samples) + " checked, with --seed " +
           std::to_string(seed));
    return 0;
  }
  const verify::Tally tally = full ? verify::check_compact_values(table, reader::Table(*full))
                                   : verify::check_values(table);
  report("values  right: all " +
         (compact ? format_count(stored_positions(table.description())) + " stored"
                  : format_count(tally.positions())) +
         " positions checked");
  verify::check_counts(table, tally);
  report("counts  right: " + format_count(info.wins) + " won, " + format_count(info.losses) +
         " lost, " + format_count(info.draws) + " drawn");
  return 0;
}

}  // namespace
}  // namespace crossdot

int main(int argc, char** argv) {
  return crossdot::run_tool(crossdot::make_tool(), argc, argv, crossdot::run);
}
