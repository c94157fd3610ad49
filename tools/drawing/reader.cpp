#include "drawing/reader.h"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>

#include "drawing/stages.h"
#include "game/notation.h"
#include "system/error.h"

namespace crossdot {
namespace {

using namespace drawn;

std::vector<Line> checked_lines(std::string_view bytes) {
  if (bytes.size() > kMaxDrawingBytes) {
    throw InputError(
        "the input is over 1 MB, which is the limit for a drawn board or a file of moves");
  }
  return decode_lines(bytes);
}

// Reads one byte past the limit and no more, so that an endless input is refused too.
std::string read_bytes(const std::string& path, const std::string& name) {
  const auto close = [](std::FILE* file) { std::fclose(file); };
  const std::unique_ptr<std::FILE, decltype(close)> opened(
      path == "-" ? nullptr : std::fopen(path.c_str(), "rb"), close);
  std::FILE* file = path == "-" ? stdin : opened.get();
  std::string bytes(kMaxDrawingBytes + 1, '\0');
  if (file != nullptr) bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file));
  if (file == nullptr || std::ferror(file) != 0) {
    const char* cause = std::strerror(errno);
    throw RunError("cannot read " + name + ": " + cause);
  }
  return bytes;
}

Sketch sketch_of(std::vector<Line> lines, Context& context) {
  if (auto sketch = read_coordinates(lines, context)) return std::move(*sketch);
  if (auto table = read_array(lines, context)) return fit(std::move(*table), context);
  Body body;
  body.lines = std::move(lines);
  std::erase_if(body.lines, [](const Line& line) { return trim(line.text).starts_with(U"```"); });
  cut_remarks(body.lines, context);
  strip_row_labels(body, context);
  strip_title(body, context);
  strip_frame(body, context);
  return fit(split_cells(body, context), context);
}

// Whether a word has the characters of a number, if not a valid one.
bool is_number(std::string_view word) {
  word.remove_prefix(std::min(word.find_first_not_of(" \t"), word.size()));
  word = word.substr(0, word.find_last_not_of(" \t\r\n") + 1);
  const bool prefixed = word.size() > 1 && word[0] == '0' && is_one_of(lower(word[1]), U"xb");
  const size_t start = prefixed ? 2 : word.size() > 1 && word[0] == '-' ? 1 : 0;
  return word.find_first_not_of(prefixed ? "0123456789abcdefABCDEF" : "0123456789", start) ==
         std::string_view::npos;
}

// A word has no title, labels or frame, and its lines have no numbers.
Reading read_word(std::string_view word, const Setting& setting, const char* kind) {
  Context context(setting);
  try {
    Body body;
    body.lines = checked_lines(word);
    for (Line& line : body.lines) line.number = 0;
    Drawing drawing = interpret(fit(split_cells(body, context), context), context);
    return {std::move(drawing), context.notes()};
  } catch (const InputError& error) {
    throw InputError(kind + quote(word) + ": " + error.what());
  }
}

}  // namespace

std::vector<Line> drawn::lines_of_file(const std::string& path) {
  return checked_lines(read_bytes(path, path));
}

Drawing drawn::run_stages(std::vector<Line> lines, Context& context) {
  return interpret(sketch_of(std::move(lines), context), context);
}

std::string drawn::in_file(const std::string& name, const std::string& text) {
  return name + (text.starts_with("line ") ? ", " : ": ") + text;
}

bool moves_only_along_rows(const RuleOptions& rules) {
  const Preset& preset = find_preset(rules);
  const std::string directions = rules.directions.value_or(std::string(preset.directions));
  return !preset.triangular && directions.find_first_not_of('h') == std::string::npos;
}

Reading read_drawing(std::string_view bytes, const Setting& setting) {
  Context context(setting);
  std::vector<Line> lines = checked_lines(bytes);
  const std::optional<std::string> heaps = as_heaps(lines, context);
  const std::string advice =
      heaps ? "if the numbers are sizes of heaps, use --heaps " + *heaps : "";
  try {
    Drawing drawing = run_stages(std::move(lines), context);
    if (heaps && setting.rows_only) context.note(0, "read each digit as a cell; " + advice);
    return {std::move(drawing), context.notes()};
  } catch (const InputError& error) {
    if (!heaps) throw;
    throw InputError(error.what() + ("; " + advice));
  }
}

Reading read_drawing_file(const std::string& path, const Setting& setting) {
  const std::string name = path == "-" ? "standard input" : path;
  try {
    Reading reading = read_drawing(read_bytes(path, name), setting);
    for (std::string& note : reading.notes) note = in_file(name, note);
    return reading;
  } catch (const InputError& error) {
    throw InputError(in_file(name, error.what()));
  }
}

Drawing read_picture(std::string_view word, const Setting& setting) {
  return read_word(word, setting, "picture ").drawing;
}

bool is_drawn_word(std::string_view word, const Setting& setting) {
  if (is_picture(word)) return true;
  if (!setting.board || is_number(word)) return false;
  const Context context(setting);
  const Text text = checked_lines(word)[0].text;
  return std::ssize(text) + 1 >= setting.board->size() && !is_blank(text) &&
         (is_row(text, context) || !has_word(text, context) || has_any(text, kFieldSeparators));
}

Reading read_drawn_word(std::string_view word, const Setting& setting) {
  if (is_picture(word)) return read_word(word, setting, "picture ");
  Reading reading = read_word(word, setting, "position ");
  const Board& board = setting.board.value();
  const Drawing &drawn = reading.drawing, frame = drawing_of(board, Family::dots, 0);
  if (drawn.width != frame.width || drawn.height != frame.height) {
    throw InputError("position " + quote(word) + " is " + size_name(drawn.width, drawn.height) +
                     ", but the board is " + board.name +
                     ": list all its cells, or put a / between rows");
  }
  return reading;
}

bool is_column_names(std::string_view line, const Setting& setting) {
  if (!setting.board) return false;
  const Context context(setting);
  const Text text = checked_lines(line)[0].text;
  const std::vector<TextView> names = words(text, kFieldSeparators);
  const size_t cells = setting.board->cells.size();
  const auto count = std::count_if(names.begin(), names.end(), [&](TextView name) {
    return cell_of(trim(name, U" \"'"), context).has_value();
  });
  return cells > 1 && (names.size() == cells || names.size() == cells + 1) &&
         2 * count < std::ssize(names);
}

uint64_t parse_position(std::string_view word, const Board& board, Family family) {
  if (is_picture(word)) return position_on(board, family, read_picture(word, family));
  return parse_number_on(word, board, family);
}

}  // namespace crossdot
