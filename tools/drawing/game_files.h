// The text files that define a game: a board of any shape, pieces, or a list of moves. What the
// reader skips is named on stderr, unless `quiet`. Errors name the file and the line.
#pragma once

#include <functional>

#include "game/rules.h"

namespace crossdot {

// The dots of the drawing are the board's cells, at the places where they are drawn, and the file's
// stem is its name. The rules may allow uneven rows, and `dot` is that of --dot.
std::function<Board(const std::string&)> shape_reader(const RuleOptions& rules, bool quiet = false,
                                                      const std::string& dot = "");

struct MoveOptions {
  bool are_pieces = false, quiet = false;
  bool disconnected = false;        // the cells of a piece need not touch
  std::optional<int> first_cell{};  // the number of the first cell in a list
  std::function<Board()> board{};   // whose cells such numbers count; empty if none is named
};

// The text of such a file.
std::vector<OwnMoves::Entry> read_moves(std::string_view bytes, const MoveOptions& options,
                                        std::vector<std::string>& notes);

// The file of --pieces or --move-list.
std::shared_ptr<const OwnMoves> read_own_moves(const std::string& path, const MoveOptions& options);

}  // namespace crossdot
