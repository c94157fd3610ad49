#include "drawing/symbols.h"

#include <algorithm>
#include <cstdio>

namespace crossdot::drawn {
namespace {

// A symbol that makes a line look like a row. Letters and digits make titles too.
bool is_usual(char32_t character, const Context& context) {
  if (character == '0' || is_one_of(character, kDotSymbols) ||
      is_one_of(character, kEmptySymbols) || is_one_of(character, kCrossSymbols)) {
    return true;
  }
  if (context.marks()) return is_one_of(character, kNoughtSymbols);
  return is_one_of(character, context.dots) ||
         (!context.dots.empty() && !is_letter(character) && !is_digit(character));
}

// A digit as programs write it: 1, 1., 1.0 or 1.000e+00, and with a sign where that can be meant.
std::optional<char32_t> number_cell(TextView word, const Context& context) {
  const bool negative = word.starts_with('-');
  if (negative && !context.marks() && context.dots.empty()) return {};
  if (negative || word.starts_with('+')) word.remove_prefix(1);
  if (word.empty() || !is_digit(word[0]) || !is_cell(word[0], context)) return {};
  TextView rest = word.substr(1);
  if (rest.starts_with('.'))
    rest.remove_prefix(std::min(rest.find_first_not_of('0', 1), rest.size()));
  const bool exponent = rest.size() > 2 && lower(rest[0]) == 'e' && is_one_of(rest[1], U"+-") &&
                        has_only(rest.substr(2), U"0");
  if ((!rest.empty() && !exponent) || (negative && word[0] > '1')) return {};
  return negative && word[0] == '1' ? kMinusOne : word[0];
}

bool is_spelled(TextView word, TextView small) {
  return std::equal(word.begin(), word.end(), small.begin(), small.end(),
                    [](char32_t one, char32_t other) { return lower(one) == other; });
}

std::string character_name(char32_t character) {
  char code[16];
  std::snprintf(code, sizeof code, "U+%04X", static_cast<unsigned>(character));
  if (character < ' ' || character == 0x7f) return code;
  return quote_text({&character, 1}) + (character > 0x7f ? std::string(" ") + code : "");
}

}  // namespace

TextView gaps(const Context& context) {
  constexpr TextView kGaps = U"| ,;/\t\"'";
  return kGaps.substr(is_one_of('|', context.dots) ? 1 : 0);
}

bool is_cell(char32_t character, const Context& context) {
  if (!context.dots.empty()) {
    return character > ' ' && character != kReplacement && !is_one_of(character, gaps(context));
  }
  return is_usual(character, context) ||
         (context.marks() && (is_digit(character) || lower(character) == 'b'));
}

bool are_cells(TextView text, const Context& context) {
  return std::all_of(text.begin(), text.end(), [&](char32_t c) { return is_cell(c, context); });
}

bool spells_empty(char32_t symbol, const Context& context) {
  if (!context.dots.empty()) return symbol != kBlank && !is_one_of(symbol, context.dots);
  if (context.marks()) return is_one_of(symbol, kEmptySymbols) || is_one_of(symbol, U"bB•");
  return symbol == '0' || is_one_of(symbol, kEmptySymbols);
}

std::optional<char32_t> cell_of(TextView word, const Context& context) {
  if (word.size() == 1) return is_cell(word[0], context) ? std::optional(word[0]) : std::nullopt;
  if (is_spelled(word, U"true")) return '1';
  if (is_spelled(word, U"false")) return '0';
  if (is_spelled(word, U"null") || is_spelled(word, U"none") || is_spelled(word, U"nan")) {
    return is_one_of('.', context.dots) ? kBlank : U'.';
  }
  return number_cell(word, context);
}

bool is_mostly_symbols(TextView text, const Context& context) {
  size_t symbols = 0, others = 0;
  for (const TextView word : words(text, gaps(context))) {
    // A value such as TRUE counts in full, and so does a data set's b for a blank.
    const bool value = word.size() > 1 || (context.marks() && !is_digit(word[0]));
    if (value && cell_of(word, context)) {
      symbols += word.size();
      continue;
    }
    for (const char32_t character : word) ++(is_usual(character, context) ? symbols : others);
  }
  return symbols > 0 && symbols >= others;
}

bool is_row(TextView text, const Context& context) {
  if (is_mostly_symbols(text, context)) return true;
  const std::vector<TextView> fields = words(text, kFieldSeparators);
  const size_t cells = std::count_if(fields.begin(), fields.end(), [&](TextView padded) {
    const TextView field = trim(padded, U" \"'");
    return cell_of(field, context) && is_mostly_symbols(field, context);
  });
  return 2 * cells > fields.size();
}

bool has_word(TextView text, const Context& context) {
  for (const TextView word : words(text, gaps(context))) {
    const auto is_prose = [&](char32_t character) {
      return is_letter(character) && !is_usual(character, context) &&
             !(context.marks() && lower(character) == 'b');
    };
    if (word.size() < 2 || cell_of(word, context)) continue;
    if (std::none_of(word.begin(), word.end(), is_prose)) continue;
    // Rows repeat a symbol or two, and words do not.
    const size_t second = word.find_first_not_of(word[0]);
    if (second == TextView::npos) continue;
    if (word.size() == 2 || !has_only(word, Text{word[0], word[second]})) return true;
  }
  return false;
}

void check_cells(TextView text, int line, int column, const Context& context) {
  for (size_t at = 0; at < text.size(); ++at) {
    if (is_cell(text[at], context) || is_one_of(text[at], gaps(context))) continue;
    const std::string usual =
        context.marks() ? "a cell is X, O or ."
                        : "a dot is 1, o or *, and no dot is 0, . or -" +
                              context.option("for other symbols, name the dots with --dot");
    refuse(line, "unknown character " + character_name(text[at]) + " in column " +
                     std::to_string(column + at) + "; " +
                     (has_word(text, context) && line != 0
                          ? "words go in a title above the board, or behind <- after a row"
                          : usual));
  }
}

}  // namespace crossdot::drawn
