#include "tbprobe/info.h"

#include <iomanip>
#include <sstream>

#include "cli/summary.h"
#include "cli/units.h"
#include "game/rules.h"

namespace crossdot {
namespace {

std::string rules_in_words(const crossdot_info& info) {
  if (info.family == CROSSDOT_FAMILY_MNK) return std::to_string(info.k) + " in a row";
  std::string lengths = std::to_string(info.min_run);
  if (info.max_run != info.min_run) {
    lengths += info.max_run == 0 ? " or more" : " to " + std::to_string(info.max_run);
  }
  return (info.gaps != 0 ? "any " + lengths + " of a line" : "runs of " + lengths) + " along " +
         direction_letters(info.directions) + (info.normal_play != 0 ? ", normal" : ", misere") +
         " play";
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

}  // namespace

std::string info_text(const Oracle& oracle) {
  const reader::Table& table = oracle.table();
  const FamilyWords words = words_of(oracle.description().family);
  const crossdot_info& info = table.info();
  std::ostringstream out;
  const auto field = [&](const char* label, const std::string& value) {
    out << format_field(label, value);
  };
  field("table", table.name());
  field("board", info.board);
  field("game", info.game);
  field("rules", rules_in_words(info));
  field("cells", std::to_string(info.cells));
  field(words.masks, format_count(info.mask_count));
  field("symmetries", std::to_string(info.symmetry_count));
  out << summary_fields(oracle, false);
  field("format version", std::to_string(info.format_version));
  field("generator", info.generator);
  out << '\n';
  write_counts(out, info, words);
  return out.str();
}

}  // namespace crossdot
