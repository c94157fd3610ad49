#include "tbprobe/info.h"

#include <iomanip>
#include <sstream>

#include "board/units.h"
#include "common/printable.h"
#include "tbprobe/json.h"

namespace crossdot {
namespace {

bool is_mnk(const crossdot_info& info) { return info.family == CROSSDOT_FAMILY_MNK; }

// The outcome of the position that a game starts from.
const char* start_outcome(const Table& table) {
  const crossdot_info& info = table.info();
  return outcome_word(table.value(is_mnk(info) ? 0 : low_bits(info.cells)).outcome);
}

std::string rules_in_words(const crossdot_info& info) {
  if (is_mnk(info)) return std::to_string(info.k) + " in a row";
  std::string lengths = std::to_string(info.min_run);
  if (info.max_run != info.min_run) {
    lengths += info.max_run == 0 ? " or more" : " to " + std::to_string(info.max_run);
  }
  return (info.gaps != 0 ? "any " + lengths + " of a line" : "runs of " + lengths) + " along " +
         direction_letters(info.directions) + (info.normal_play != 0 ? ", normal" : ", misere") +
         " play";
}

void write_counts(std::ostream& out, const crossdot_info& info) {
  const auto width = static_cast<int>(std::max<size_t>(format_count(info.positions).size(), 6) + 2);
  const auto row = [&](const std::string& dots, const std::string& wins, const std::string& losses,
                       const std::string& draws) {
    out << std::right << std::setw(5) << dots << std::setw(width) << wins << std::setw(width)
        << losses;
    if (is_mnk(info)) out << std::setw(width) << draws;
    out << '\n';
  };
  row(is_mnk(info) ? "marks" : "dots", "wins", "losses", "draws");
  for (int dots = 0; dots <= info.cells; ++dots) {
    row(std::to_string(dots), format_count(info.wins_by_dots[dots]),
        format_count(info.losses_by_dots[dots]), format_count(info.draws_by_dots[dots]));
  }
}

std::string counts_json(const crossdot_info& info, const uint64_t* by_dots) {
  std::vector<std::string> counts;
  for (int dots = 0; dots <= info.cells; ++dots) counts.push_back(std::to_string(by_dots[dots]));
  return json_array(counts);
}

}  // namespace

std::string info_text(const Table& table) {
  const crossdot_info& info = table.info();
  std::ostringstream out;
  const auto field = [&](const char* label, const std::string& value) {
    out << std::left << std::setw(19) << label << printable(value) << '\n';
  };
  field("table", table.name());
  field("board", info.board);
  field("game", info.game);
  field("rules", rules_in_words(info));
  field("cells", std::to_string(info.cells));
  field(is_mnk(info) ? "lines" : "moves", format_count(info.mask_count));
  field("symmetries", std::to_string(info.symmetry_count));
  field(is_mnk(info) ? "empty board" : "full board", start_outcome(table));
  field("positions", format_count(info.positions));
  field("won positions", format_count(info.wins));
  field("lost positions", format_count(info.losses));
  if (is_mnk(info)) field("drawn positions", format_count(info.draws));
  field("size", format_bytes(static_cast<double>(info.file_bytes)));
  field("format version", std::to_string(info.format_version));
  field("generator", info.generator);
  out << '\n';
  write_counts(out, info);
  return out.str();
}

std::string info_json(const Table& table) {
  const crossdot_info& info = table.info();
  JsonObject json;
  json.text("table", table.name()).text("board", info.board).text("game", info.game);
  json.text("family", is_mnk(info) ? "mnk" : "dots");
  json.text("lattice", info.lattice == CROSSDOT_LATTICE_SQUARE ? "square" : "triangular");
  json.number("cells", info.cells);
  if (is_mnk(info)) {
    json.number("k", info.k);
  } else {
    json.text("directions", direction_letters(info.directions)).number("min_run", info.min_run);
    json.raw("max_run", info.max_run == 0 ? "null" : std::to_string(info.max_run));
    json.flag("gaps", info.gaps != 0).flag("normal", info.normal_play != 0);
  }
  json.number("symmetries", info.symmetry_count).text("start", start_outcome(table));
  json.number("positions", info.positions).number("wins", info.wins);
  json.number("losses", info.losses).number("draws", info.draws);
  json.raw("wins_by_dots", counts_json(info, info.wins_by_dots));
  json.raw("losses_by_dots", counts_json(info, info.losses_by_dots));
  json.raw("draws_by_dots", counts_json(info, info.draws_by_dots));
  json.number("file_bytes", info.file_bytes).number("format_version", info.format_version);
  return json.text("generator", info.generator).str() + '\n';
}

}  // namespace crossdot
