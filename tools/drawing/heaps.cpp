// Heaps, as Nim has them: a number for each row.
#include <algorithm>
#include <charconv>

#include "drawing/stages.h"
#include "game/notation.h"
#include "system/error.h"

namespace crossdot {

using namespace drawn;

constexpr TextView kBetweenHeaps = U" \t,;[](){}";

Drawing read_heaps(std::string_view list) {
  const auto refuse_list = [&](const std::string& cause) {
    throw InputError("--heaps " + quote(list) + ": " + cause);
  };
  std::vector<int> sizes;
  size_t dots = 0;
  for (const Line& line : decode_lines(list)) {
    for (const TextView field : split(trim(line.text, kBetweenHeaps), ',')) {
      if (is_blank(field)) refuse_list("a number is missing; list the sizes as in 1,3,5,7");
      for (const TextView word : words(field, U" \t;")) {
        const std::string digits = to_utf8(word);
        if (!has_only(word, kDigits))
          refuse_list(quote(digits) + " is not a number of dots; list the sizes as in 1,3,5,7");
        int size = kMaxSide + 1;  // stays if the number overflows
        std::from_chars(digits.data(), digits.data() + digits.size(), size);
        dots += std::max(size, 1);
        if (dots > kMaxDrawingBytes) refuse_list("a drawing has at most 1,000,000 cells");
        sizes.push_back(size);
      }
    }
  }
  Drawing drawing;
  drawing.width = 1;
  for (const int size : sizes) {
    for (int column = 0; column < size; ++column) drawing.dots.push_back({column, drawing.height});
    drawing.width = std::max(drawing.width, size);
    ++drawing.height;
  }
  return drawing;
}

std::optional<std::string> drawn::as_heaps(std::span<const Line> lines, const Context& context) {
  if (context.marks() || context.setting.shape || !context.dots.empty()) return {};
  const auto is_size = [](TextView word) {
    return word.size() <= 2 && has_only(word, kDigits) && (word[0] != '0' || word.size() == 1);
  };
  // Sizes are one line, or one on each line, below any title.
  std::vector<TextView> sizes;
  bool one_line = false;
  for (size_t index = lines.size(); index-- > 0;) {
    const TextView text = lines[index].text;
    const std::vector<TextView> parts =
        words(text.substr(text.find_last_of(U":=") + 1), kBetweenHeaps);
    if (parts.empty()) continue;
    const bool numbers = std::all_of(parts.begin(), parts.end(), is_size);
    if (!numbers || one_line || (parts.size() > 1 && !sizes.empty())) {
      if (is_row(text, context) && !(one_line && numbers && parts.size() == 1)) return {};
      break;
    }
    one_line = parts.size() > 1;
    sizes.insert(sizes.end(), parts.rbegin(), parts.rend());
  }
  const auto is_bits = [](TextView word) { return has_only(word, U"01"); };
  if (std::all_of(sizes.begin(), sizes.end(), is_bits) && !(one_line && context.setting.rows_only))
    return {};
  constexpr size_t kMostShown = 20;  // a longer list would only be copied wrongly from a message
  if (sizes.size() > kMostShown) return "SIZES";
  std::string list;
  for (size_t index = sizes.size(); index-- > 0;)
    list += to_utf8(sizes[index]) + (index > 0 ? "," : "");
  return list;
}

}  // namespace crossdot
