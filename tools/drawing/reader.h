// The one reader of drawn boards, for positions and shape files. docs/boards.md lists the forms.
#pragma once

#include "game/drawing.h"

namespace crossdot {

inline constexpr size_t kMaxDrawingBytes = kMaxSide;  // so no drawing has more columns or rows

struct Reading {
  Drawing drawing;

  // What was passed over, such as "line 1: skipped the title 'Level 3'". The caller prints these
  // on stderr, one a line.
  std::vector<std::string> notes;
};

// The bytes of a text in any encoding. Throws InputError, naming the line and the cause.
Reading read_drawing(std::string_view bytes, Family family = Family::dots);

// The same for a file, or for stdin if the path is "-". Errors and notes start with the file's
// name. Throws RunError if it cannot be read.
Reading read_drawing_file(const std::string& path, Family family = Family::dots);

// A picture in one word, such as 0111/1011 or X.O/.X./...
Drawing read_picture(std::string_view word, Family family = Family::dots);

// A number or a picture, on this board and in its coordinates.
uint64_t parse_position(std::string_view word, const Board& board, Family family);

}  // namespace crossdot
