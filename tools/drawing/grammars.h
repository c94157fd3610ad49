// The grammars of a drawn text. Each reads all of it as grids of symbols or refuses it, and what it
// passes over that could be part of a board, it names in a note.
//
//   printed   a board as the tools draw it
//   array     source code or JSON
//   rows      all else: outline -> boards -> labels -> border -> fields -> columns
//
// Each grid is then fitted to a rectangle or triangle, and reduced to the library's plain picture.
#pragma once

#include "drawing/context.h"
#include "drawing/game_files.h"

namespace crossdot::drawn {

struct Row {
  int line = 0;
  Text cells{};                // a space is a cell with nothing in it
  std::vector<int> columns{};  // of each, in the text

  void add(char32_t symbol, int column) {
    cells += symbol;
    columns.push_back(column);
  }
  size_t filled() const { return cells.find_last_not_of(' ') + 1; }
};

struct Grid {
  std::vector<Row> rows;
  bool sheet = false;     // it has a spreadsheet's separators, which may run on past the board
  bool titled = false;    // so empty rows at its top may only set it off from the title
  bool labelled = false;  // each row had a label
  bool whole = false;     // labels, a border, brackets or a number above make it one board
  bool placed = false;    // each cell is in its column, so a short row ends in empty cells
  bool flat = true;       // as one row or column, it may list the cells of the board
  size_t width = 0;       // once it is fitted
  bool triangular = false;

  size_t height() const { return rows.size(); }
  bool is_board(const Context& c) const { return width == c.width && height() == c.height; }
  bool evenly_spaced() const;
  Text symbols() const;
};
using Grids = std::vector<Grid>;

// The rows up to the next heading, with the gaps and rules among them, and the lines above them.
struct Section {
  Spans headings, numbers, lines;
  bool set_off = false;  // a blank line stands above it
};

// A grid and its lines, as their labels and their border are taken off.
struct Body : Grid {
  Spans lines, rules;
  size_t columns = 0;  // how many a header names, if there was one
  bool exact = false;  // every line is a row, even if nothing is left of it
  bool barred = false;
};

// These two give nothing for a text that does not start as theirs do.
std::optional<Drawing> read_printed(const Spans& lines, Context& context);
Grids read_array(const Spans& lines, Context& context);
Grids read_rows(const Spans& lines, Context& context);  // in headings.cpp; these are fitted

// outline.cpp
std::vector<Section> outline(const Spans& text, Context& context);
Span without_remark(Span line, Context& context);
std::vector<int> numbers_in(Span line);  // none unless it has up to three and nothing else

// boards.cpp: the fitted grids of a section.
Grids read_boards(const Section& section, size_t boards, Context& context);

// labels.cpp
size_t count_column_labels(Span line);
bool is_row_label(Span name);
void strip_labels(Body& body, Span title, Context& context);

// border.cpp
bool is_rule(TextView line, const Context& context);    // it can be nothing else
bool is_dashes(TextView line, const Context& context);  // it may be a rule or empty cells
void strip_border(Body& body, Context& context);

// fields.cpp: all the steps from lines to cells, and the last of them alone.
Grid read_grid(const Spans& lines, Span title, Context& context);
Grid read_cells(Body body, Context& context);

void place_by_columns(Body& body, Context& context);  // if spaces stand for empty cells
Grid fit(Grid grid, Context& context);
std::vector<Drawing> interpret(const Grids& grids, Context& context);  // in meaning.cpp

using Entries = std::vector<OwnMoves::Entry>;
Entries read_pieces(const Spans& lines, const MoveOptions& options, Context& context);
Entries read_move_list(const Spans& lines, const MoveOptions& options, Context& context);

}  // namespace crossdot::drawn
