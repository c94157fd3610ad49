// --info: a table's facts, from its header and summary.
#include <iomanip>
#include <iostream>
#include <sstream>

#include "cli/summary.h"
#include "cli/units.h"
#include "tbprobe/forms.h"
#include "tbprobe/json.h"

namespace crossdot {
namespace {

std::string rules_in_words(const Rules& rules) {
  if (rules.family == Family::mnk) return std::to_string(rules.k) + " in a row";
  const std::string end = rules.normal ? ", normal play" : ", misere play";
  if (const auto& own = rules.own)
    return (own->are_pieces ? counted(own->entries.size(), "piece") : "listed moves") + end;
  std::string lengths = std::to_string(rules.min_run);
  if (rules.max_run != rules.min_run)
    lengths += rules.max_run == 0 ? " or more" : " to " + std::to_string(rules.max_run);
  return (rules.gaps ? "any " + lengths + " of a line" : "runs of " + lengths) + " along " +
         direction_letters(rules.directions) + end;
}

void write_counts(std::ostream& out, const crossdot_info& info, const FamilyWords& words) {
  const auto width = static_cast<int>(std::max<size_t>(format_count(info.positions).size(), 6) + 2);
  const auto row = [&](const std::string& dots, const std::string& wins, const std::string& losses,
                       const std::string& draws) {
    out << std::right << std::setw(5) << dots << std::setw(width) << wins << std::setw(width)
        << losses;
    if (words.has_draws) out << std::setw(width) << draws;
    out << '\n';
  };
  row(words.pieces, "wins", "losses", "draws");
  for (int dots = 0; dots <= info.cells; ++dots) {
    row(std::to_string(dots), format_count(info.wins_by_dots[dots]),
        format_count(info.losses_by_dots[dots]), format_count(info.draws_by_dots[dots]));
  }
}

void write_values(std::ostream& out, const crossdot_info& info) {
  const std::vector<uint64_t> counts = positions_by_value(info);
  if (counts.empty()) return;
  const auto width = static_cast<int>(std::max<size_t>(format_count(info.positions).size(), 9) + 2);
  out << '\n'
      << std::setw(8) << value_word(static_cast<ValueKind>(info.value_kind)) << std::setw(width)
      << "positions" << '\n';
  for (size_t value = 0; value < counts.size(); ++value)
    out << std::setw(8) << value << std::setw(width) << format_count(counts[value]) << '\n';
}

std::string info_text(const ValueSource& source) {
  const reader::Table& table = *source.table();
  const FamilyWords words = words_of(source.game().rules.family);
  const crossdot_info& info = table.info();
  std::ostringstream out;
  const auto field = [&](const char* label, const std::string& value) {
    out << format_field(label, value);
  };
  field("table", table.name());
  field("board", info.board);
  field("game", info.game);
  field("rules", rules_in_words(source.game().rules));
  field("cells", std::to_string(info.cells));
  field(words.masks, format_count(info.mask_count));
  field("symmetries", std::to_string(info.symmetry_count));
  out << summary_fields(source, false);
  field("format version", std::to_string(info.format_version));
  field("generator", info.generator);
  out << '\n';
  write_counts(out, info, words);
  write_values(out, info);
  return out.str();
}

}  // namespace

void show_info(const Arguments& arguments, Which& which) {
  std::cout << (arguments.has("json") ? info_json : info_text)(*which.table());
}

}  // namespace crossdot
