#include "drawing/reader.h"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>

#include "drawing/sketch.h"
#include "game/notation.h"
#include "system/error.h"

namespace crossdot {
namespace {

using namespace drawn;

const Mark* find_mark(const Sketch& sketch, TextView symbols) {
  const auto found = std::find_if(sketch.marks.begin(), sketch.marks.end(), [&](const Mark& mark) {
    return is_one_of(mark.symbol, symbols);
  });
  return found == sketch.marks.end() ? nullptr : &*found;
}

std::string name_of(const Mark& mark) { return quote_text({&mark.symbol, 1}); }

[[noreturn]] void refuse_pair(const Mark& one, const Mark& other, const std::string& question) {
  refuse(std::max(one.line, other.line),
         name_of(one) + " with " + name_of(other) + " is ambiguous: " + question);
}

// Refuses sets of symbols that people use with opposite meanings.
void check_dot_symbols(const Sketch& sketch) {
  const Mark* dot = find_mark(sketch, kDotSymbols);
  const Mark* none = find_mark(sketch, kNoDotSymbols);
  const Mark* cross = find_mark(sketch, kCrossSymbols);
  if (cross != nullptr && (none != nullptr || dot == nullptr)) {
    const std::string question = "is " + name_of(*cross) + " a dot or a crossed one? Draw o for " +
                                 "a dot and . for none; for tic-tac-toe, add --game tic-tac-toe";
    if (none != nullptr) refuse_pair(*cross, *none, question);
    refuse(cross->line, name_of(*cross) + " alone is ambiguous: " + question);
  }
  const Mark* zero = find_mark(sketch, U"0");
  const Mark* blank = find_mark(sketch, U".-_·");
  if (dot == nullptr) {
    if (zero != nullptr && blank != nullptr) {
      refuse_pair(*zero, *blank, "is '0' a dot or none? Draw o or 1 for a dot");
    }
    return;
  }
  const Mark* one = find_mark(sketch, U"1");
  const Mark* letter = find_mark(sketch, U"O");
  if (one != nullptr && letter != nullptr) {
    refuse_pair(*letter, *one, "is the letter O a dot or a zero?");
  }
  Text others(kDotSymbols);
  std::erase_if(others, [&](char32_t symbol) {
    return symbol == dot->symbol || (is_one_of(symbol, U"oO") && is_one_of(dot->symbol, U"oO"));
  });
  const Mark* other = find_mark(sketch, others);
  if (other != nullptr && none == nullptr && cross == nullptr) {
    refuse_pair(*dot, *other, "are both dots? Draw every dot the same way, and . for none");
  }
}

Drawing interpret(const Sketch& sketch, Family family) {
  if (family == Family::dots) check_dot_symbols(sketch);
  Drawing drawing{sketch.width, sketch.height, sketch.lattice, {}, {}, {}, {}};
  for (const Mark& mark : sketch.marks) {
    if (is_one_of(mark.symbol, kHoleSymbols)) {
      drawing.holes.push_back(mark.cell);
    } else if (family == Family::dots) {
      if (is_one_of(mark.symbol, kDotSymbols)) drawing.dots.push_back(mark.cell);
    } else if (is_one_of(mark.symbol, kCrossSymbols)) {
      drawing.xs.push_back(mark.cell);
    } else if (is_one_of(mark.symbol, U"oO")) {
      drawing.os.push_back(mark.cell);
    } else if (!is_one_of(mark.symbol, U".-_·")) {
      refuse(mark.line, name_of(mark) + " is not a mark: draw X, O, and . for an empty cell");
    }
  }
  return drawing;
}

std::vector<Line> checked_lines(std::string_view bytes) {
  if (bytes.size() > kMaxDrawingBytes) {
    throw InputError("the input is over 1 MB, which is the limit for a drawn board");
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

}  // namespace

Reading read_drawing(std::string_view bytes, Family family) {
  const std::vector<Line> lines = checked_lines(bytes);
  std::optional<Sketch> sketch = sketch_with_coordinates(lines);
  if (!sketch) sketch = sketch_array(lines);
  if (!sketch) sketch = sketch_rows(lines);
  return {interpret(*sketch, family), sketch->notes};
}

Reading read_drawing_file(const std::string& path, Family family) {
  const std::string name = path == "-" ? "standard input" : path;
  const auto named = [&](const std::string& text) {
    return name + (text.starts_with("line ") ? ", " : ": ") + text;
  };
  try {
    Reading reading = read_drawing(read_bytes(path, name), family);
    for (std::string& note : reading.notes) note = named(note);
    return reading;
  } catch (const InputError& error) {
    throw InputError(named(error.what()));
  }
}

Drawing read_picture(std::string_view word, Family family) {
  try {
    std::vector<Line> lines = checked_lines(word);
    for (Line& line : lines) line.number = 0;
    return interpret(sketch_rows(lines), family);
  } catch (const InputError& error) {
    throw InputError("picture " + quote(word) + ": " + error.what());
  }
}

uint64_t parse_position(std::string_view word, const Board& board, Family family) {
  if (is_picture(word)) return position_on(board, family, read_picture(word, family));
  return parse_number_on(word, board, family);
}

}  // namespace crossdot
