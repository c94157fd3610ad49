// The characters and words that stand for cells, and how a row is told from prose.
#pragma once

#include "drawing/context.h"

namespace crossdot::drawn {

inline constexpr TextView kDotSymbols = U"1oO*●•⭕⚫🔴🔵🟢🟡🟠🟣";
inline constexpr TextView kEmptySymbols = U".-_·⬜⬛◻◼▫▪□➖";
inline constexpr TextView kCrossSymbols = U"xX×✕✖✗✘❌❎";
inline constexpr TextView kNoughtSymbols = U"oO○◯⭕";
inline constexpr TextView kHoleSymbols = U"#░";  // only in a drawing with coordinates
inline constexpr TextView kDigits = U"0123456789";
inline constexpr TextView kQuotes = U"\"'";
inline constexpr TextView kFieldSeparators = U";,\t";  // those of spreadsheets

inline constexpr char32_t kBlank = ' ';          // a cell with nothing in it
inline constexpr char32_t kMinusOne = 0x110000;  // the cell -1; no character has this code

// What stands between cells and around them. A bar does, unless --dot names it.
TextView gaps(const Context& context);

// Whether a character can be a cell. With --dot, all can but the gaps.
bool is_cell(char32_t character, const Context& context);
bool are_cells(TextView text, const Context& context);

// Whether a symbol spells out that its cell is empty.
bool spells_empty(char32_t symbol, const Context& context);

// The symbol of a word that is one cell: a character, or a value such as 1.0, -1 or TRUE.
std::optional<char32_t> cell_of(TextView word, const Context& context);

// Whether at least half of the characters are usual symbols, gaps aside.
bool is_mostly_symbols(TextView text, const Context& context);

// That, or most fields are cells, as in a spreadsheet's row that has #N/A in one of them.
bool is_row(TextView text, const Context& context);

// Whether a text has a word of prose: "Demo" is one, and "BBWB" or "##o#" is not.
bool has_word(TextView text, const Context& context);

// Refuses the first character of a text that is no cell. The text starts in this column.
void check_cells(TextView text, int line, int column, const Context& context);

}  // namespace crossdot::drawn
