// Tells whether the lines of a batch are a position each, or the rows of drawn boards.
#include "drawing/grammars.h"

namespace crossdot {

using namespace drawn;

bool BareRows::add(std::string_view line, const Premises& premises) {
  if (!premises.rows_only || (premises.board && premises.board->height() > 1)) return false;
  if (line.find_first_not_of(" \t") == kNowhere) {
    below_gap_ = any_ && !premises.board;
    return false;
  }
  if (is_picture(line)) return false;
  if (is_number_word(line)) {
    headed_ = headed_ || (!any_ && line.find_first_of("xXbB") == kNowhere);
    return false;
  }
  const Context context(premises);
  const Text text = plain_text(line);
  const Span row{text};
  const bool rule = is_rule(row, context), drawn = rule || context.is_row(row);
  if (!drawn || rule || !context.are_cells(row) || context.has_word(row) || context.has_bar(row) ||
      has_any(row, kDigits.substr(2))) {
    headed_ = headed_ || ((drawn || !any_) && !is_drawn_word(line, premises));
    return false;
  }
  (std::exchange(below_gap_, false) ? parted_ : touching_) |= std::exchange(any_, true);
  (is_dashes(row, context) ? dashes_ : dashes_as_cells_) |= has_any(row, U"-_");
  return true;
}

bool is_column_names(std::string_view line, const Premises& premises) {
  const Context context(premises);
  const Text text = plain_text(line);
  const Spans names = words({text}, kSeparators);
  const size_t cells = premises.board ? premises.board->cells.size() : 0;
  const auto is_cell = [&](Span name) { return context.cell_of(trim(name, kPadding)) != 0; };
  return cells > 1 && (names.size() == cells || names.size() == cells + 1) &&
         2 * count_if(names, is_cell) < std::ssize(names);
}

bool starts_with_rows(std::string_view bytes, const Premises& premises) {
  const Context context(premises);
  // What is no text is the fault of a later line.
  bytes = bytes.substr(0, std::min(bytes.find('\0'), kMaxDrawingBytes));
  const Text text = plain_text(to_utf8(decode(bytes, "UTF-8")));
  BareRows bare;
  const Spans all = premises.rows_only ? lines_of(text) : Spans();
  if (count_if(all, [&](Span line) { return bare.add(to_utf8(line), premises); }) > 0)
    return bare.may_be_boards();

  const Spans lines = without(lines_of(text), is_blank);
  size_t rows = 0, binary = 0;  // in a row; the second could be decimal numbers too
  for (const Span& whole : lines) {
    const Span line = trim(whole);
    const std::string word = to_utf8(line);
    const bool is_number = is_number_word(word), is_binary = has_only(line, U"01");
    if (is_number ? !has_only(line, kDigits) : is_drawn_word(word, premises)) return false;
    binary =
        is_binary && line.size() > 2 && line.size() == trim(lines.back()).size() ? binary + 1 : 0;
    rows = context.is_row(line) && (is_binary || !is_number) ? rows + 1 : 0;
    const auto could_be_number = [](Span row) { return number_of(trim(row).sub(0, 7)) >= 0; };
    if (rows > 1 && (!could_be_number(line) || !could_be_number((&whole)[-1]))) return true;
  }
  if (binary > 2 && binary + 1 >= lines.size()) {
    refuse(lines[lines.size() - binary].line,
           "these lines could be decimal numbers or the rows of a board: write numbers as 0x17de, "
           "or read a board with --file -");
  }
  return false;
}

}  // namespace crossdot
