#include "drawing/game_files.h"

#include <algorithm>
#include <filesystem>
#include <iostream>
#include <set>

#include "drawing/stages.h"
#include "drawing/symbols.h"
#include "game/notation.h"

namespace crossdot {
namespace {

using namespace drawn;
using Entries = std::vector<OwnMoves::Entry>;

// What a spreadsheet puts around and between its fields.
constexpr TextView kPadding = U" \t,;\"";
// Pieces are often drawn with these, which on a board are no dots.
constexpr TextView kSolid = U"#xX\u2588\u25a0";

// A line with nothing but those, and empty cells, gets dots in their place.
void redraw_solid(Line& line) {
  if (!has_only(line.text, Text(kSolid) + Text(kPadding) + U".-_0|\u00b7")) return;
  std::ranges::replace_if(
      line.text, [](char32_t symbol) { return is_one_of(symbol, kSolid); }, U'o');
}

// Whether the first line is one letter or digit, above rows that lack it or show their empty cells.
bool starts_with_name(std::span<const Line> lines) {
  const TextView first = trim(lines[0].text, kPadding);
  if (lines.size() < 2 || first.size() != 1 || (!is_letter(first[0]) && !is_digit(first[0])))
    return false;
  const auto have = [&](TextView symbols) {
    return std::ranges::any_of(lines.subspan(1),
                               [&](const Line& line) { return has_any(line.text, symbols); });
  };
  return !have(first) || have(U".");
}

// Among rows of dots and spaces, a space is an empty cell, unless spaces part all the dots. Then an
// indented row has no clear place.
void fill_spaces(std::span<Line> rows) {
  bool touching = false, parted = false, indented = false;
  for (const Line& row : rows) {
    if (!has_only(row.text, U" oO1*\u25cf\u2022")) return;
    const std::vector<TextView> groups = words(row.text);
    touching =
        touching || std::ranges::any_of(groups, [](TextView group) { return group.size() > 1; });
    parted = parted || groups.size() > 1;
    indented = indented || row.text.find_first_not_of(' ') != rows[0].text.find_first_not_of(' ');
  }
  if (parted && !touching) {
    if (indented)
      refuse(rows[0].number,
             "the spaces in this piece may part cells or be empty ones: draw an empty cell as .");
    return;
  }
  for (Line& row : rows) std::ranges::replace(row.text, U' ', U'.');
}

// Nothing if the lines are only a title.
std::optional<OwnMoves::Entry> read_piece(std::vector<Line> lines, Context& context) {
  if (starts_with_name(lines)) {
    context.skip(lines[0].number, "title", trim(lines[0].text, kPadding));
    lines.erase(lines.begin());
  }
  for (Line& line : lines) redraw_solid(line);
  const auto row = std::ranges::find_if(lines, [&](const Line& line) {
    return is_row(line.text, context) || !has_word(line.text, context);
  });
  if (row == lines.end()) {
    for (const Line& line : lines) context.skip(line.number, "title", trim(line.text, kPadding));
    return std::nullopt;
  }
  const int number = row->number;
  fill_spaces({row, lines.end()});
  Drawing drawing = run_stages(std::move(lines), context);
  if (drawing.dots.empty()) refuse(number, "this piece has no cells: draw each as o or #");
  if (drawing.dots.size() > format::kMaxCells)
    refuse(number, "this piece has more cells than any board");
  drawing.lattice = Lattice::square;
  return OwnMoves::Entry{shape_of(drawing, "").cells, number};
}

Entries read_pieces(const std::vector<Line>& lines, Context& context) {
  const auto is_gap = [](const Line& line) { return has_only(line.text, kPadding); };
  Entries pieces;
  for (auto first = lines.begin();
       (first = std::find_if_not(first, lines.end(), is_gap)) != lines.end();) {
    const auto end = std::find_if(first, lines.end(), is_gap);
    if (auto piece = read_piece({first, end}, context)) pieces.push_back(std::move(*piece));
    if (pieces.size() > format::kMaxPieces)
      refuse(first->number, "a file has at most " + std::to_string(format::kMaxPieces) + " pieces");
    first = end;
  }
  if (pieces.empty())
    refuse(0, "it has no piece: draw each with o or #, and a blank line between them");
  return pieces;
}

// No name of a cell starts with three letters, short of column 703.
bool has_long_word(TextView text) {
  return std::search_n(text.begin(), text.end(), 3, 0,
                       [](char32_t symbol, int) { return is_letter(symbol); }) != text.end();
}

std::vector<Cell> read_move(TextView text) {
  if (has_only(text, U"+ \t{}[]()")) throw InputError("this move is empty");
  std::string move;
  for (const TextView field : words(text, has_any(text, U"+-") ? TextView() : kPadding))
    move.append(move.empty() ? "" : "+").append(to_utf8(field));
  std::vector<Cell> cells = parse_move(move);
  if (cells.size() > format::kMaxCells) throw InputError("this move has more cells than any board");
  return cells;
}

Entries read_list(const std::vector<Line>& lines, Context& context) {
  Entries moves;
  std::set<std::vector<Cell>> seen;
  for (const Line& line : lines) {
    const TextView text = trim(TextView(line.text).substr(0, line.text.find('#')), kPadding);
    if (text.empty()) continue;
    if (moves.empty() && has_long_word(text) && !has_any(text, U"+")) {
      context.skip(line.number, "title", text);
      continue;
    }
    try {
      std::vector<Cell> cells = read_move(text);
      if (seen.insert(cells).second) moves.push_back({std::move(cells), line.number});
    } catch (const InputError& error) {
      refuse(line.number, error.what());
    }
    if (moves.size() > format::kMaxMasks)
      refuse(line.number, "a game has at most " + std::to_string(format::kMaxMasks) + " moves");
  }
  if (moves.empty()) refuse(0, "it has no move: give one a line, as in a1+b1+b2");
  return moves;
}

}  // namespace

std::shared_ptr<const OwnMoves> read_own_moves(const std::string& path, bool are_pieces,
                                               bool quiet) {
  if (path.empty() || path == "-")
    throw InputError(std::string(are_pieces ? "--pieces" : "--move-list") +
                     " needs the name of a file");
  Setting setting;
  setting.shape = setting.rows_only = true;
  Context context(setting);
  OwnMoves own{are_pieces, std::filesystem::path(path).stem().string(), path, {}};
  try {
    own.entries = (are_pieces ? read_pieces : read_list)(lines_of_file(path), context);
  } catch (const InputError& error) {
    throw InputError(in_file(path, error.what()));
  }
  for (const std::string& note : context.notes()) {
    if (!quiet) std::cerr << in_file(path, note) << '\n';
  }
  return std::make_shared<const OwnMoves>(std::move(own));
}

}  // namespace crossdot
