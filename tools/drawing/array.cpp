// Boards pasted from a program: an array, with its declaration and comments around it.
#include <algorithm>

#include "drawing/stages.h"

namespace crossdot::drawn {
namespace {

constexpr TextView kOpeners = U"[{(", kClosers = U"]})", kSpaces = U" \t\n";
constexpr TextView kWordEnds = U"[{(]}),; \t\n\"'";
constexpr size_t kNone = TextView::npos;

// The lines as one text, with spaces in place of comments.
Text join_code(std::span<const Line> lines) {
  Text code;
  for (const Line& line : lines) code.append(line.text).append(U"\n");
  const TextView view = code;
  for (size_t at = 0; at < code.size(); ++at) {
    const TextView rest = view.substr(at);
    size_t length = 0;
    // A string of cells may have a # in it. An apostrophe opens no string.
    const bool opens =
        is_one_of(rest[0], kQuotes) && (at == 0 || is_one_of(view[at - 1], U"[{(, \t\n"));
    const size_t end = opens ? rest.find_first_of(U"\"'\n", 1) : kNone;
    if (end != kNone && rest[end] == rest[0]) {
      at += end;
    } else if (rest.starts_with(U"/*")) {
      const size_t close = rest.find(U"*/", 2);
      length = close == kNone ? rest.size() : close + 2;
    } else if (rest.starts_with(U"//") || (rest[0] == '#' && !is_one_of(rest[1], U"\"',]}"))) {
      length = rest.find('\n');
    }
    for (size_t i = at; i < at + length; ++i) code[i] = code[i] == '\n' ? '\n' : ' ';
  }
  return code;
}

TextView word_at(TextView code, size_t at) {
  return code.substr(at, code.find_first_of(kWordEnds, at) - at);
}

// Where the first array of cells opens. Sizes such as [4], calls and JSON objects are passed over.
size_t find_array(TextView code, size_t from, const Context& context) {
  for (size_t at = code.find_first_of(kOpeners, from); at != kNone;) {
    const size_t inner = std::min(code.find_first_not_of(U"[{( \t\n", at), code.size() - 1);
    const TextView opening = code.substr(at, inner - at);
    const auto brackets = std::count_if(opening.begin(), opening.end(),
                                        [](char32_t c) { return c == '[' || c == '{'; });
    const auto parentheses = std::count(opening.begin(), opening.end(), U'(');
    const bool quoted = is_one_of(code[inner], kQuotes);
    const TextView word = word_at(code, inner + (quoted ? 1 : 0));
    const bool cells = word.empty() ? quoted
                                    : cell_of(word, context) || (are_cells(word, context) &&
                                                                 is_mostly_symbols(word, context));
    const bool alone = !quoted && is_one_of(code[inner + word.size()], kClosers);
    const bool key = quoted && trim(opening, kSpaces).ends_with('{');
    if (brackets + parentheses > 1 ? cells || (brackets > 1 && !key)
                                   : brackets == 1 && cells && !alone) {
      return at;
    }
    at = code.find_first_of(kOpeners, std::max(inner, at + 1));
  }
  return kNone;
}

class ArrayParser {
 public:
  ArrayParser(TextView code, size_t start, const Context& context)
      : context_(context),
        code_(code),
        line_start_(code.rfind('\n', start) + 1),
        at_(start),
        line_(1 + static_cast<int>(std::count(code.begin(), code.begin() + start, U'\n'))) {}

  // Reads one array of rows, or several arrays that are a row each.
  void parse() {
    for (bool more = true; more;) {
      const int first_line = line_;
      nested_ = false;
      ++arrays_;
      do {
        if (at_ == code_.size()) refuse(first_line, "the array that opens here is never closed");
        step();
      } while (!open_.empty());
      const size_t next = code_.find_first_not_of(U" \t\n,", at_);
      more = !nested_ && next != kNone && is_one_of(code_[next], kOpeners);
      while (more && at_ < next) {
        if (code_[at_++] == '\n') start_line();
      }
    }
  }

  std::vector<Row>& rows() { return rows_; }
  size_t end() const { return at_; }
  bool nested() const { return nested_; }
  bool enclosed() const { return arrays_ == 1; }

 private:
  void step() {
    const char32_t character = code_[at_];
    if (is_one_of(character, kQuotes)) return read_string();
    if (!is_one_of(character, kWordEnds)) return read_word();
    ++at_;
    if (is_one_of(character, kOpeners)) {
      open(character);
    } else if (is_one_of(character, kClosers)) {
      close(character);
    } else if (character == ',') {
      if (after_comma_) refuse(line_, "a cell is missing between two commas");
      after_comma_ = true;
    } else if (character == ';' || (character == '\n' && is_flat())) {
      end_row();
    }
    if (character == '\n') start_line();
  }

  void start_line() {
    ++line_;
    line_start_ = at_;
  }

  int column_of(TextView part) const {
    return static_cast<int>(part.data() - code_.data() - line_start_) + 1;
  }

  // In an array without arrays inside, a row ends with its line. A call around it does not count.
  bool is_flat() const { return open_.size() == 1 || (open_.size() == 2 && open_ == U")]"); }

  void open(char32_t opener) {
    if (!row_.empty()) refuse(line_, "an array has both cells and arrays in it");
    if (board_closed_) refuse(line_, "the array holds more than one board");
    nested_ = nested_ || !open_.empty();
    open_ += kClosers[kOpeners.find(opener)];
    innermost_ = after_comma_ = true;
    rows_at_open_ = rows_.size();
  }

  void close(char32_t closer) {
    if (closer != open_.back()) refuse(line_, quote_text({&closer, 1}) + " closes nothing");
    end_row();
    if (innermost_ && rows_.size() == rows_at_open_) refuse(line_, "a row of the array is empty");
    board_closed_ = board_closed_ || !innermost_;
    open_.pop_back();
    innermost_ = after_comma_ = false;
  }

  void read_word() {
    const TextView word = word_at(code_, at_);
    at_ += word.size();
    // An argument after the array, as in array([...], dtype=int).
    if (!innermost_ && open_.back() == ')' && !is_mostly_symbols(word, context_)) return;
    const std::optional<char32_t> symbol = cell_of(word, context_);
    if (!symbol) {
      check_cells(word, line_, column_of(word), context_);
      refuse(line_, quote_text(word) + " is not one cell, in column " +
                        std::to_string(column_of(word)) + ": an array has a 0 or 1 for each cell");
    }
    append({*symbol, column_of(word)});
  }

  void read_string() {
    const size_t end = code_.find_first_of(Text{code_[at_], '\n'}, at_ + 1);
    if (code_[end] == '\n') refuse(line_, "a quote is not closed");
    const TextView text = code_.substr(at_ + 1, end - at_ - 1), word = trim(text);
    at_ = end + 1;
    if (word.empty() && text.size() < 2) return append({kBlank, column_of(text)});
    if (word.size() != 2 && !(word.size() == 1 && has_spaces_for_cells(text))) {
      if (const auto symbol = cell_of(word, context_)) return append({*symbol, column_of(word)});
    }
    // A string of several cells is a row.
    check_cells(text, line_, column_of(text), context_);
    const bool spaces = has_spaces_for_cells(text);
    if (word.empty() && !spaces) return append({kBlank, column_of(text)});
    end_row();
    for (size_t at = 0; at < text.size(); ++at) {
      if (spaces || !is_one_of(text[at], gaps(context_)))
        append({text[at], column_of(text.substr(at))});
    }
    end_row();
  }

  // Whether a string is a whole row of the board, such as "X O".
  bool has_spaces_for_cells(TextView text) const {
    return context_.marks() && text.size() > 1 && text.size() == context_.width() &&
           has_only(text, U" xXoO") && open_.size() == 1;
  }

  void append(Token cell) {
    if (!innermost_) refuse(line_, "an array has both cells and arrays in it");
    if (row_.empty()) row_line_ = line_;
    row_.push_back(cell);
    after_comma_ = false;
  }

  void end_row() {
    if (!row_.empty()) rows_.push_back({row_line_, std::move(row_)});
    row_.clear();
  }

  const Context& context_;
  TextView code_;
  size_t line_start_, at_;
  int line_, row_line_ = 0;
  Text open_;  // the closers that are due
  std::vector<Token> row_;
  std::vector<Row> rows_;
  size_t rows_at_open_ = 0, arrays_ = 0;
  bool innermost_ = false, nested_ = false, board_closed_ = false, after_comma_ = false;
};

// A last line of nothing but cells means rows, whatever brackets the title has.
bool ends_in_a_row(std::span<const Line> lines, const Context& context) {
  for (size_t index = lines.size(); index-- > 0;) {
    const TextView text = lines[index].text;
    if (has_only(text, U"/;,\t ")) continue;
    const std::vector<TextView> parts = words(text, U"/;,\t |");
    return !has_any(text, kClosers) && std::all_of(parts.begin(), parts.end(), [&](TextView part) {
      return are_cells(part, context) && !has_word(part, context) &&
             is_mostly_symbols(part, context);
    });
  }
  return false;
}

// A line with a colon or an equals sign is code, however many of its characters look like cells.
void refuse_stray_cells(int line, TextView code, const Context& context) {
  if (is_mostly_symbols(code, context) && !has_any(code, U":=") &&
      !has_only(code, U"[{(]}),; \t`")) {
    refuse(line, quote_text(trim(code)) + " is outside the array");
  }
}

}  // namespace

std::optional<Table> read_array(std::span<const Line> lines, Context& context) {
  if (ends_in_a_row(lines, context)) return std::nullopt;
  const Text joined = join_code(lines);
  const TextView code = joined;
  const size_t start = find_array(code, 0, context);
  if (start == kNone) return std::nullopt;

  const std::vector<TextView> before = split(code.substr(0, start), '\n');
  const int first_line = static_cast<int>(before.size());
  for (int index = 0; index + 1 < first_line; ++index) {
    refuse_stray_cells(index + 1, before[index], context);
    if (!trim(lines[index].text, U" \t{").empty())
      context.skip(index + 1, "title", lines[index].text);
  }
  const TextView lead = trim(code.substr(0, start), kSpaces);
  if (lead.ends_with(U"],") || lead.ends_with(U"},")) {
    refuse(first_line, "the row before this one does not start with a cell");
  }

  ArrayParser parser(code, start, context);
  parser.parse();
  if (parser.rows().size() == 1 && !parser.nested() && lead.find(U"][") != kNone) {
    refuse(first_line, "the array is declared with rows but lists none: put each in brackets");
  }
  const auto line_of = [&](size_t at) {
    return 1 + static_cast<int>(std::count(code.begin(), code.begin() + at, U'\n'));
  };
  if (const size_t second = find_array(code, parser.end(), context); second != kNone) {
    refuse(line_of(second), "a second array starts here: give one board at a time");
  }
  const std::vector<TextView> after = split(code.substr(parser.end()), '\n');
  const int last_line = line_of(parser.end());
  for (int index = 0; index < std::ssize(after); ++index) {
    refuse_stray_cells(last_line + index, after[index], context);
    if (index > 0 && !has_only(after[index], U"]}),; \t`"))
      context.skip(last_line + index, "text", after[index]);
  }
  Table table;
  table.rows = std::move(parser.rows());
  // Comments may stand between rows, but only brackets around them all make them one board.
  table.joined_rows = parser.enclosed() ? table.rows.size() : 0;
  table.flat = table.rows.size() == 1 || !parser.nested();
  return table;
}

}  // namespace crossdot::drawn
