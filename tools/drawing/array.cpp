// The grammar of boards in a program: arrays, with their declarations and comments around them.
#include "drawing/grammars.h"

namespace crossdot::drawn {
namespace {

constexpr TextView kOpeners = U"[{(", kClosers = U"]})", kQuotes = U"\"'", kEnds = U"[{(]}),; \t";

bool is(TextView token, TextView set) { return is_one_of(token[0], set); }

// The brackets, commas, words and strings of the text, and a \n for each end of a line.
Spans tokens_of(const Spans& lines) {
  Spans tokens;
  bool comment = false;
  for (Span rest : lines) {
    for (size_t length = 0; !(rest = trim(rest.sub(length))).empty();) {
      length = is(rest, kEnds) ? 1 : std::min(rest.find_first_of(kEnds), rest.size());
      if (comment || rest.starts_with(U"/*")) {
        comment = rest.find(U"*/") == kNowhere;
        length = comment ? rest.size() : rest.find(U"*/") + 2;
      } else if (rest.starts_with(U"//") || (rest[0] == '#' && !has_any(rest.sub(1, 1), U",]}"))) {
        break;
      } else {
        if (is(rest, kQuotes)) length = std::min(rest.find(rest[0], 1), rest.size()) + 1;
        tokens.push_back(rest.sub(0, length));
      }
    }
    tokens.push_back({U"\n", rest.line});
  }
  return tokens;
}

// Where the next array of cells opens. Sizes such as [4], calls and JSON objects are passed over.
size_t find_array(const Spans& tokens, size_t at, const Context& context) {
  for (size_t start = at; at + 1 < tokens.size(); start = ++at) {
    size_t open = 0, brackets = 0;
    for (; at + 2 < tokens.size() && is(tokens[at], open == 0 ? kOpeners : U"[{(\n"); ++at) {
      open += is(tokens[at], kOpeners) ? 1 : 0;
      brackets += is(tokens[at], U"[{") ? 1 : 0;
    }
    const Span first = tokens[at], next = tokens[at + 1];
    if (open == 0 || is(next, U":")) continue;
    const bool cells = is(first, kQuotes) ? context.are_cells(first) && !context.has_word(first)
                                          : context.cell_of(first) != 0;
    const bool alone = !is(first, kQuotes) && is(next, kClosers);
    if (brackets > 1 || (cells && (open > 1 || (brackets == 1 && !alone)))) return start;
  }
  return kNowhere;
}

class Arrays {
 public:
  explicit Arrays(const Context& context) : context_(context) {}

  // Gives whether an array is still open.
  bool read(Span token) {
    if (is(token, kOpeners)) {
      if (!row_.cells.empty()) refuse(token.line, "an array has both cells and arrays in it");
      open_ += kClosers[kOpeners.find(token[0])];
      innermost_ = due_ = true;
      rows_before_ = grids.back().height();
    } else if (is(token, kClosers)) {
      if (token[0] != open_.back()) refuse(token.line, token, " closes nothing");
      end_row();
      const size_t rows = grids.back().height();
      if (innermost_ && rows == rows_before_) refuse(token.line, "a row of the array is empty");
      if (!innermost_ || rows > rows_before_ + 1) end_board(true);
      open_.pop_back();
      innermost_ = due_ = false;
    } else if (token == U",") {
      if (std::exchange(due_, true)) refuse(token.line, "a cell is missing between two commas");
    } else if (is(token, U";\n")) {
      // In an array without arrays inside, a row ends with its line. A call around it is no array.
      if (token == U";" || open_.size() == 1 || open_ == U")]") end_row();
    } else if (innermost_) {
      read_cells(token);
    } else if (open_.back() != ')' || context_.is_row(token)) {  // not dtype=int
      refuse(token.line, "an array has both cells and arrays in it");
    }
    return !open_.empty();
  }

  // Only brackets around all the rows make them one board, whatever stands between them.
  void end_board(bool enclosed) {
    if (!enclosed && !grids.back().evenly_spaced() && grids.back().height() != context_.height)
      refuse(grids.back().rows[0].line,
             "the gaps below could part two boards: put brackets around each");
    grids.back().whole = enclosed;
    if (!grids.back().rows.empty()) grids.emplace_back();
  }

  Grids grids{1};

 private:
  void read_cells(Span token) {
    const bool quoted = is(token, kQuotes);
    if (quoted && !token.sub(1).ends_with(token[0])) refuse(token.line, "a quote is not closed");
    const Span text = quoted ? token.sub(1, token.size() - 2) : token, word = trim(text);
    context_.check_cells(text);
    const char32_t symbol = word.empty() ? ' ' : context_.cell_of(word);
    if (symbol == 0 && !quoted)
      refuse(token.line, word, " is not one cell, in column ", word.column);
    due_ = false;
    if (!quoted || (symbol != 0 && word.size() != 2 &&
                    (text == word || open_.size() > 1 || text.size() == 1))) {
      if (row_.cells.empty()) row_.line = token.line;
      return row_.add(symbol, text.column);
    }
    // A string of several cells is a row. A space is a cell in it, unless spaces part them all.
    const bool spaced = text.size() + 1 == 2 * words(text).size() && text.size() != context_.width;
    end_row();
    row_.line = token.line;
    for (size_t at = 0; at < text.size(); ++at) {
      if (text[at] == ' ' ? !spaced : context_.is_cell(text[at]))
        row_.add(text[at], text.sub(at).column);
    }
    end_row();
  }

  void end_row() {
    if (!row_.cells.empty()) grids.back().rows.push_back(std::exchange(row_, {}));
  }

  const Context& context_;
  Text open_;  // the closers that are due
  Row row_;
  size_t rows_before_ = 0;
  bool innermost_ = false, due_ = false;
};

}  // namespace

Grids read_array(const Spans& lines, Context& context) {
  // A last line of nothing but cells means rows, whatever brackets the title has.
  Spans others = without(lines, [](Span line) { return has_only(line, kPadding); });
  if (others.empty() || (context.are_cells(others.back()) && !context.has_word(others.back()) &&
                         !has_any(others.back(), U"`")))
    return {};
  const Spans tokens = tokens_of(lines);
  Arrays arrays(context);
  std::vector<bool> in_array(lines.size() + 1);
  size_t end = 0;
  for (size_t at = 0; (at = find_array(tokens, end, context)) != kNowhere; end = at + 1) {
    const int line = tokens[at].line;
    Text lead;
    for (size_t before = end; before < at; ++before) lead += tokens[before];
    // Arrays that are a row each may follow each other.
    if (end > 0 && (arrays.grids.back().rows.empty() || !has_only(lead, U",\n"))) {
      if (!context.batch) refuse(line, "a second array starts here: give one, or use --batch");
      arrays.end_board(false);
    }
    if (end == 0 && trim({lead}, U"\n").ends_with(U"],"))
      refuse(line, "the row before this one has no cells");
    for (; in_array[tokens[at].line] = true, arrays.read(tokens[at]); ++at) {
      if (at + 1 == tokens.size()) refuse(line, "the array that opens here is never closed");
    }
    if (lead.find(U"][") != kNowhere && !arrays.grids.back().rows.empty())
      refuse(line, "the array is declared with rows but lists none: put each in brackets");
  }
  arrays.end_board(false);
  arrays.grids.pop_back();
  for (const Span& line : end == 0 ? Spans() : others) {
    if (in_array[line.line] || has_only(line, Text(kEnds) + U"`")) continue;
    // A line with a colon or an equals sign is code, however many of its characters are symbols.
    if (context.is_row(line) && !has_any(line, U":=#/"))
      refuse(line.line, line, " is outside the array");
    context.skip(line.line < arrays.grids[0].rows[0].line ? "title" : "text", line);
  }
  return std::move(arrays.grids);
}

}  // namespace crossdot::drawn
