// The referee of k in a row.
#include <algorithm>
#include <sstream>

#include "game/notation.h"
#include "play/referee.h"
#include "system/error.h"

namespace crossdot {
namespace {

// "2 3", "2,3" or "b3".
std::optional<Cell> parse_place(std::string text) {
  std::replace(text.begin(), text.end(), ',', ' ');
  std::istringstream words(text);
  int column = 0, row = 0;
  std::string first, more;
  if (words >> column >> row && !(words >> more)) {
    return Cell{std::max(column, 0) - 1, std::max(row, 0) - 1};
  }
  words = std::istringstream(text);
  return words >> first && !(words >> more) ? parse_cell(first) : std::nullopt;
}

class MnkReferee : public Referee {
 public:
  using Referee::Referee;

  std::string instructions() const override {
    return "X and O take turns to mark an empty cell. The first with " + std::to_string(rules.k) +
           " in a row, column or diagonal wins.\n"
           "Type a cell as column and row (2 3) or by name (b3).\n";
  }

  std::string side(uint64_t position) const override { return x_to_move(position) ? "X" : "O"; }

  Mask read_legal_move(const std::string& text, uint64_t position) const override {
    const std::optional<Cell> cell = parse_place(text);
    if (!cell) {
      throw IllegalMove(CROSSDOT_REASON_NOT_A_MOVE,
                        quote(text) + " is not a move: type column and row, such as 2 3, or a " +
                            "cell, such as b3");
    }
    const int index = board.bit_of(*cell);
    if (index < 0) {
      throw IllegalMove(CROSSDOT_REASON_OUTSIDE,
                        text + " is outside the board: columns are 1 to " +
                            std::to_string(board.width()) + " (a to " +
                            column_name(board.width() - 1) + ") and rows are 1 to " +
                            std::to_string(board.height()),
                        *cell);
    }
    if (!contains(x_marks(position) | o_marks(position), bit(index))) return bit(index);
    throw IllegalMove(CROSSDOT_REASON_TAKEN,
                      cell_name(*cell) + " is already occupied by " +
                          (contains(x_marks(position), bit(index)) ? "X" : "O"),
                      *cell);
  }

  std::string ending(uint64_t position) const override {
    const Mask line = finished_line(source->description().masks, position);
    if (line == 0) return "The board is full.";
    return (x_to_move(position) ? "O has the line " : "X has the line ") + move_name(board, line) +
           ".";
  }
};

}  // namespace

std::unique_ptr<Referee> mnk_referee(Setup setup) {
  return std::make_unique<MnkReferee>(std::move(setup));
}

}  // namespace crossdot
