#include "drawing/sketch.h"

#include <algorithm>

#include "game/notation.h"
#include "system/error.h"

namespace crossdot::drawn {
namespace {

// More lines of title than this are not echoed one by one.
constexpr size_t kMaxNotes = 10;

size_t filled(const Row& row) { return row.symbols.find_last_not_of(kEmptyField) + 1; }

bool can_have(const Row& row, size_t cells) {
  return filled(row) <= cells && cells <= row.symbols.size();
}

// How many rows, from the top, fit a triangle.
size_t triangle_rows(std::span<const Row> rows) {
  size_t count = 0;
  while (count < rows.size() && can_have(rows[count], count + 1)) ++count;
  return count;
}

[[noreturn]] void refuse_ragged(std::span<const Row> rows) {
  // The odd row is the first that differs from the middle length, which most rows have.
  std::vector<size_t> lengths;
  for (const Row& row : rows) lengths.push_back(row.symbols.size());
  std::sort(lengths.begin(), lengths.end());
  const size_t usual = rows.size() == 2 ? rows[0].symbols.size() : lengths[rows.size() / 2];
  const auto is_usual = [&](const Row& row) { return row.symbols.size() == usual; };
  size_t odd = std::find_if_not(rows.begin(), rows.end(), is_usual) - rows.begin();
  const size_t model = std::find_if(rows.begin(), rows.end(), is_usual) - rows.begin();
  std::string expected = "row " + std::to_string(model + 1) + " has " + std::to_string(usual);
  if (const size_t fitting = triangle_rows(rows); fitting >= 2) {
    odd = fitting;
    expected = "that row of a triangle has " + std::to_string(odd + 1);
  }
  refuse(rows[odd].line, "ragged rows: row " + std::to_string(odd + 1) + " has " +
                             count_cells(rows[odd].symbols.size()) + ", but " + expected +
                             "; rows are all as long, or have 1, 2, 3, ... cells for a triangle");
}

}  // namespace

void lay_out(std::span<const Row> rows, Sketch& sketch) {
  if (rows.empty()) throw InputError("there is no board: expected rows such as 0111 or .ooo");
  size_t longest = 0, shortest = rows[0].symbols.size();
  bool blanks_only = true;  // no symbol says "no dot", so empty fields are how it is said
  for (const Row& row : rows) {
    longest = std::max(longest, filled(row));
    shortest = std::min(shortest, row.symbols.size());
    blanks_only = blanks_only && row.symbols.find_first_of(kNoDotSymbols) == Text::npos;
  }
  sketch.height = static_cast<int>(rows.size());
  if (longest <= shortest) {
    sketch.width = static_cast<int>(blanks_only ? shortest : longest);
  } else if (triangle_rows(rows) == rows.size()) {
    sketch.width = sketch.height;
    sketch.lattice = Lattice::triangular;
  } else {
    refuse_ragged(rows);
  }
  for (int row = 0; row < sketch.height; ++row) {
    const int length = static_cast<int>(filled(rows[row]));
    for (int column = 0; column < length; ++column) {
      const char32_t symbol = rows[row].symbols[column];
      if (symbol != kEmptyField) sketch.marks.push_back({{column, row}, symbol, rows[row].line});
    }
  }
}

bool is_symbol(char32_t character) {
  return is_one_of(character, kDotSymbols) || is_one_of(character, kNoDotSymbols) ||
         is_one_of(character, kCrossSymbols);
}

bool is_mostly_symbols(TextView text) {
  size_t symbols = 0, others = 0;
  for (const char32_t character : text) {
    if (is_one_of(character, kSeparators) || is_one_of(character, kQuotes)) continue;
    ++(is_symbol(character) ? symbols : others);
  }
  return symbols > 0 && symbols >= others;
}

bool is_decimal_symbol(TextView word) {
  return (word.starts_with(U"0.") || word.starts_with(U"1.")) &&
         word.find_first_not_of('0', 2) == TextView::npos;
}

void note_title(const Line& line, Sketch& sketch) {
  if (sketch.notes.size() > kMaxNotes) return;
  sketch.notes.push_back("line " + std::to_string(line.number) + ": skipped " +
                         (sketch.notes.size() == kMaxNotes
                              ? "the rest of the title"
                              : "the title " + quote_text(trim(line.text, U" \t,;"))));
}

void refuse(int line, const std::string& cause) {
  throw InputError(line == 0 ? cause : "line " + std::to_string(line) + ": " + cause);
}

void refuse_character(int line, char32_t character) {
  std::string name = character < ' ' || character == 0x7f ? "" : quote_text({&character, 1});
  if (character < ' ' || character >= 0x7f) {
    const std::string digits = hex_name(character).substr(2);
    name +=
        (name.empty() ? "U+" : " U+") + std::string(4 - std::min<size_t>(digits.size(), 4), '0');
    for (const char digit : digits) name += digit >= 'a' ? static_cast<char>(digit - 32) : digit;
  }
  refuse(line, "unknown character " + name + "; a dot is 1, o or *, and no dot is 0, . or - " +
                   "(in k in a row, a cell is X, O or .)");
}

void check_symbols(int line, TextView symbols) {
  for (const char32_t symbol : symbols) {
    if (!is_symbol(symbol)) refuse_character(line, symbol);
  }
}

std::string count_cells(size_t count) {
  return std::to_string(count) + (count == 1 ? " cell" : " cells");
}

std::string quote_text(TextView text) { return quote(to_utf8(text)); }

}  // namespace crossdot::drawn
