// From what the user typed or drew to a position on a board.
#pragma once

#include "cli/which.h"
#include "game/drawing.h"

namespace crossdot {

// These refuse a position that is malformed, off the board or unreachable.
uint64_t read_number(Which& which, std::string_view word);  // on the board of which.game()
Query read_query(Which& which, const Drawing& drawing);

// Notes on a doubtful reading go to stderr, after the tool's name.
Query read_query(Which& which, std::string_view word, const std::string& tool);

// The options that give a position: --dot and --heaps.
std::vector<Option> drawing_options();

// From the argument of --heaps.
Query read_query_heaps(Which& which, const std::string& list);

// Every board of a file, or of stdin for "-". What the reader skipped goes to stderr, after the
// tool's name.
std::vector<Query> read_query_file(Which& which, const std::string& path, const std::string& tool);
std::vector<Query> read_queries(Which& which, const Reading& reading, const std::string& tool);

}  // namespace crossdot
