// The text files that define a game: a board of any shape, pieces, or a list of moves.
#pragma once

#include <functional>

#include "game/rules.h"

namespace crossdot {

// The dots of the drawing are the board's cells, with empty margins cropped, and the file's stem is
// its name. What the reader skips is named on stderr.
Board read_shape_file(const std::string& path);

// The same for resolve_game. The rules may allow uneven rows, and `quiet` keeps stderr empty.
std::function<Board(const std::string&)> shape_reader(const RuleOptions& rules, bool quiet = false);

// The file of --pieces or --move-list, in the forms of docs/tbgen.md. What is skipped is named on
// stderr, unless `quiet`. Throws InputError with the file and the line.
std::shared_ptr<const OwnMoves> read_own_moves(const std::string& path, bool are_pieces,
                                               bool quiet);

}  // namespace crossdot
