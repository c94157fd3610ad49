// The stages of the reader, in their order, and what each hands to the next:
//
//   lines -> remarks, labels, title and frame taken off -> cells -> fit to the board -> meaning
//
// An array goes from lines straight to cells, and a drawing with coordinates straight to its fit.
// Whatever a stage passes over that could be part of a board, it names in a note.
#pragma once

#include <span>

#include "drawing/symbols.h"

namespace crossdot::drawn {

// The lines of a board, with blank ones among them.
struct Body {
  std::vector<Line> lines;
  size_t labelled_columns = 0;  // how many the labels call for, if there were any
  int first_row = 0;            // the number of its line, if it had a label
  bool barred = false;          // bars stand between the cells, and no longer around them
  size_t joined_rows = 0;       // this many rows from the top are one board, whatever parts them
  Text title;                   // its last line, which may be the header of a table
};

struct Token {
  char32_t symbol;
  int column;  // in its line of the text
};

struct Row {
  int line;
  std::vector<Token> cells;
};

struct Table {
  std::vector<Row> rows;
  size_t joined_rows = 0;  // as in Body
  bool sheet = false;      // it has a spreadsheet's separators, which may run on past the board
  bool titled = false;     // so empty rows at its top may only set it off from the title
  bool flat = false;       // it is one row or column that may list the cells of several
};

struct Mark {
  Cell cell;
  Token token;
  int line;
};

// A board's symbols in their places, before they are given a meaning. Blank cells have no mark.
struct Sketch {
  int width = 0, height = 0;
  Lattice lattice = Lattice::square;
  std::vector<Mark> marks;  // in reading order
  std::vector<Cell> holes;
};

// title.cpp: cuts what follows an arrow or a comment sign after a row.
void cut_remarks(std::span<Line> lines, Context& context);

// labels.cpp: takes off row labels, and the column labels that go with them.
void strip_row_labels(Body& body, Context& context);

// labels.cpp: how many columns a line labels as a, b, c or 1, 2, 3; 0 if it is another line.
size_t count_column_labels(TextView text);

// title.cpp: takes off what stands above the first row, and column labels above or below the rows.
void strip_title(Body& body, Context& context);

// frame.cpp: whether a line can only be a rule, and whether it is dashes that may be one.
bool is_rule(TextView text, const Context& context);
bool is_dashes(TextView text, const Context& context);

// frame.cpp: takes off rules and outer bars.
void strip_frame(Body& body, Context& context);

// cells.cpp
Table split_cells(const Body& body, Context& context);

// spaces.cpp: reads the rows by their columns in the text, if spaces stand for empty cells.
// `table` has the cells that the lines show.
void place_by_columns(std::span<const Line> lines, Table& table, Context& context);

// array.cpp and coordinates.cpp. These give nothing for a text of another kind.
std::optional<Table> read_array(std::span<const Line> lines, Context& context);
std::optional<Sketch> read_coordinates(std::span<const Line> lines, Context& context);

// fit.cpp: makes the rows one rectangle or triangle.
Sketch fit(Table table, Context& context);

// meaning.cpp
Drawing interpret(const Sketch& sketch, Context& context);

// heaps.cpp: the argument for --heaps, if the lines end in what could be the sizes of heaps.
std::optional<std::string> as_heaps(std::span<const Line> lines, const Context& context);

// All the stages, for a file that holds more than one drawing.
std::vector<Line> lines_of_file(const std::string& path);
Drawing run_stages(std::vector<Line> lines, Context& context);

// Puts the name of a file before a note or an error.
std::string in_file(const std::string& name, const std::string& text);

}  // namespace crossdot::drawn
