#include "drawing/context.h"

#include <algorithm>

#include "game/notation.h"
#include "system/error.h"

namespace crossdot::drawn {
namespace {

// More skipped lines of a kind than this would bury the answer.
constexpr int kMaxSkipsShown = 10;

std::string at_line(int line, const std::string& text) {
  return line == 0 ? text : "line " + std::to_string(line) + ": " + text;
}

// People list symbols with commas or spaces between them, and those are never cells.
Text dot_symbols(const std::string& option) {
  if (option.empty()) return {};
  Text symbols = decode_lines(option)[0].text;
  std::erase_if(symbols, [](char32_t symbol) { return is_one_of(symbol, U"/;,\t \"'"); });
  if (symbols.empty()) {
    throw InputError("--dot " + quote(option) + " names no symbol: spaces, commas, semicolons, " +
                     "slashes and quotes only separate cells");
  }
  return symbols;
}

}  // namespace

Context::Context(const Setting& known) : setting(known), dots(dot_symbols(known.dot)) {}

void Context::skip(int line, const std::string& kind, TextView text) {
  const auto before = std::count(skipped_kinds_.begin(), skipped_kinds_.end(), kind);
  if (before > kMaxSkipsShown) return;
  skipped_kinds_.push_back(kind);
  const TextView shown = trim(text, U" \t,;");
  note(line, before == kMaxSkipsShown
                 ? "skipped every further " + kind + " too"
                 : "skipped the " + kind + (shown.empty() ? "" : " " + quote_text(shown)));
}

std::vector<std::string> Context::notes() const {
  auto sorted = notes_;
  std::stable_sort(sorted.begin(), sorted.end(), [](const auto& one, const auto& other) {
    return one.first != 0 && (other.first == 0 || one.first < other.first);
  });
  std::vector<std::string> texts;
  texts.reserve(sorted.size());
  for (const auto& [line, text] : sorted) texts.push_back(at_line(line, text));
  return texts;
}

void refuse(int line, const std::string& cause) { throw InputError(at_line(line, cause)); }

std::string count_cells(size_t count) {
  return std::to_string(count) + (count == 1 ? " cell" : " cells");
}

std::string size_name(size_t width, size_t height) {
  return std::to_string(width) + "x" + std::to_string(height);
}

std::string quote_text(TextView text) { return quote(to_utf8(text)); }

std::string quote_at(TextView text, int column) {
  return quote_text(text) + " in column " + std::to_string(column);
}

}  // namespace crossdot::drawn
