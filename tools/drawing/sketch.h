// Inside the reader: a board's symbols in their places, before they are given a meaning.
#pragma once

#include <optional>
#include <span>

#include "drawing/text.h"
#include "game/board.h"

namespace crossdot::drawn {

inline constexpr TextView kDotSymbols = U"1oO*●";
inline constexpr TextView kNoDotSymbols = U"0.-_·";
inline constexpr TextView kCrossSymbols = U"xX";
inline constexpr TextView kHoleSymbols = U"#░";  // only in a drawing with coordinates
inline constexpr TextView kSeparators = U"/;,\t ";
inline constexpr TextView kQuotes = U"\"'";
inline constexpr char32_t kEmptyField = ' ';  // stands for an empty cell of a spreadsheet

struct Mark {
  Cell cell;
  char32_t symbol;
  int line;
};

struct Sketch {
  int width = 0, height = 0;
  Lattice lattice = Lattice::square;
  std::vector<Mark> marks;  // in reading order
  std::vector<std::string> notes;
};

// The three ways to write a board. The first two give nothing for a text of another kind.
std::optional<Sketch> sketch_with_coordinates(std::span<const Line> lines);
std::optional<Sketch> sketch_array(std::span<const Line> lines);
Sketch sketch_rows(std::span<const Line> lines);

struct Row {
  int line;
  Text symbols;
};

// Makes the rows a rectangle or a triangle. They may differ in empty fields at their ends.
void lay_out(std::span<const Row> rows, Sketch& sketch);

bool is_symbol(char32_t character);

// Whether at least half of the characters are symbols, leaving separators and quotes aside.
bool is_mostly_symbols(TextView text);

// Whether a word is 0 or 1 written with a decimal point, as programs export them.
bool is_decimal_symbol(TextView word);

void note_title(const Line& line, Sketch& sketch);

// These throw InputError.
[[noreturn]] void refuse(int line, const std::string& cause);
[[noreturn]] void refuse_character(int line, char32_t character);
void check_symbols(int line, TextView symbols);

std::string count_cells(size_t count);
std::string quote_text(TextView text);

}  // namespace crossdot::drawn
