// A game's own moves from an app's text: plain pictures of pieces, or a list of moves.
#include <set>

#include "game/notation.h"
#include "play/plain_text.h"

namespace crossdot {
namespace {

std::vector<Cell> piece_in(const std::string& picture) {
  const Board drawn = read_plain_board(picture, Lattice::square);
  return shape_of({drawn.width(), drawn.height(), Lattice::square, drawn.cells, {}, {}, {}}, "")
      .cells;
}

}  // namespace

std::shared_ptr<const OwnMoves> read_plain_moves(const std::string& text, bool are_pieces) {
  const std::string name = are_pieces ? "pieces" : "move-list";
  const size_t most = are_pieces ? kMaxPieces : kMaxMasks;
  OwnMoves own{are_pieces, name, name, {}};
  std::set<std::vector<Cell>> seen;
  const std::string lines = text + "\n\n";
  std::string entry;
  int number = 0, first = 0;
  try {
    for (size_t start = 0, end = 0; start < lines.size(); start = end + 1) {
      end = lines.find('\n', start);
      const std::string line = lines.substr(start, end - start);
      ++number;
      const bool is_blank = trimmed(line).empty();
      if (entry.empty()) first = number;
      if (!is_blank) entry += line + '\n';
      if (entry.empty() || (are_pieces && !is_blank)) continue;
      std::vector<Cell> cells = are_pieces ? piece_in(entry) : parse_move(line);
      entry.clear();
      if (cells.size() > kMaxCells) throw bad_input("it has more cells than any board");
      if (seen.insert(cells).second) own.entries.push_back({std::move(cells), first});
      if (seen.size() > most) throw bad_input("there may be at most " + std::to_string(most));
    }
  } catch (const Failure& error) {
    throw error.after(name + ", line " + std::to_string(first) + ": ");
  }
  if (own.entries.empty()) throw bad_input(name + ": the text is empty");
  return std::make_shared<const OwnMoves>(std::move(own));
}

}  // namespace crossdot
