// What every grammar is given: which characters are cells, and the way to tell the user something.
#pragma once

#include "drawing/reader.h"
#include "drawing/text.h"

namespace crossdot::drawn {

inline constexpr TextView kDots = U"1oO*●•⭕⚫🔴🔵🟢🟡🟠🟣",
                          kEmpties = U".-_·⬜⬛◻◼▫▪□➖";
inline constexpr TextView kRings = U"○◯⚪", kCrosses = U"xX×✕✖✗✘❌❎", kNoughts = U"oO○◯⭕";
inline constexpr TextView kSeparators = U";,\t";   // those of spreadsheets
inline constexpr TextView kPadding = U" ;,\t\"'";  // around their fields
inline constexpr char32_t kMinusOne = U'−';        // the cell -1; plain text has no such character

// How many words and cells a line has. The rows of a rectangle have the same.
struct Build {
  size_t words, cells;

  bool operator==(const Build&) const = default;
};

struct Context : Premises {
  explicit Context(const Premises& premises);

  // With --dot and in a piece, nearly any character can be a cell. The usual ones make a line look
  // like a row, which letters and digits in general do not.
  bool is_cell(char32_t c) const;
  bool is_usual(char32_t c) const;
  bool is_dot(char32_t c) const;  // or a mark
  bool is_empty(char32_t c) const;
  bool has_dot(TextView cells) const;
  bool spells_empties(TextView cells) const;
  bool has_bar(TextView text) const { return gaps[0] == '|' && has_any(text, U"|"); }

  // The symbol of a word that is one cell: a character, or a value such as 1.0 or TRUE. Else 0.
  char32_t cell_of(TextView word) const;
  Build build_of(Span text) const;
  bool are_cells(Span text) const;    // it has nothing but cells and gaps
  void check_cells(Span text) const;  // refuses it if not
  bool is_row(Span text) const;       // half of its characters are usual, or most fields are cells
  bool has_word(Span text) const;     // "Demo" is one, and "BBWB" or "##o#" is not

  // The end of a message that names --board, if that can settle it.
  std::string or_board(const char* reading, size_t columns, size_t rows) const;

  void note(const std::string& text);
  void skip(const char* kind, Span text);

  Text named;            // the symbols of --dot
  bool marks;            // the game is k in a row
  size_t width, height;  // of the board, or 0 if there is none
  TextView gaps;         // what stands between cells; a bar does, unless --dot names it
  std::vector<std::string> notes;
};

}  // namespace crossdot::drawn
