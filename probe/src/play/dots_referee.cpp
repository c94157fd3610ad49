// The referee of dot games: it puts the rules into words, and says why a move breaks them.
#include <algorithm>
#include <sstream>

#include "game/notation.h"
#include "play/referee.h"
#include "system/error.h"

namespace crossdot {
namespace {

// Such as "a row or a column".
std::string line_words(int directions) {
  constexpr int kDiagonals = CROSSDOT_DIRECTION_D | CROSSDOT_DIRECTION_A;
  const int diagonals = directions & kDiagonals;
  std::vector<std::string> lines;
  if ((directions & CROSSDOT_DIRECTION_H) != 0) lines.emplace_back("a row");
  if ((directions & CROSSDOT_DIRECTION_V) != 0) lines.emplace_back("a column");
  if (diagonals == kDiagonals) lines.emplace_back("a diagonal");
  if (diagonals == CROSSDOT_DIRECTION_D) lines.emplace_back("a down-right diagonal");
  if (diagonals == CROSSDOT_DIRECTION_A) lines.emplace_back("a down-left diagonal");
  std::string text;
  for (size_t i = 0; i < lines.size(); ++i) {
    text.append(i == 0 ? "" : i + 1 == lines.size() ? " or " : ", ").append(lines[i]);
  }
  return text;
}

// Such as "1 to 2 dots".
std::string length_words(const Rules& rules) {
  const std::string least = std::to_string(rules.min_run);
  if (rules.max_run == 0) return least + " or more dots";
  if (rules.max_run == 1) return "exactly 1 dot";
  if (rules.max_run == rules.min_run) return "exactly " + least + " dots";
  return least + " to " + std::to_string(rules.max_run) + " dots";
}

// The flag of the direction along which all cells lie, or 0. They are in reading order.
int direction_of(const std::vector<Cell>& cells) {
  for (const Direction& direction : kDirections) {
    const auto on_line = [&](Cell cell) {
      return (cell.column - cells[0].column) * direction.step.row ==
             (cell.row - cells[0].row) * direction.step.column;
    };
    if (std::all_of(cells.begin(), cells.end(), on_line)) return direction.flag;
  }
  return 0;
}

// The two ends of a run may also be typed with a space between them.
std::string with_dash(const std::string& text) {
  std::istringstream words(text);
  std::string first, last, more;
  words >> first >> last >> more;
  return parse_cell(first) && parse_cell(last) && more.empty() ? first + "-" + last : text;
}

std::vector<Cell> typed_cells(const std::string& text) {
  try {
    return parse_move(with_dash(text));
  } catch (const InputError& error) {
    // Two good cells are refused only if no line joins them.
    std::string ends = text;
    std::replace(ends.begin(), ends.end(), '-', ' ');
    const bool two_cells = with_dash(ends) != ends && std::count(text.begin(), text.end(), '-') < 2;
    throw IllegalMove(two_cells ? CROSSDOT_REASON_NOT_IN_LINE : CROSSDOT_REASON_NOT_A_MOVE,
                      error.what());
  }
}

class DotsReferee : public Referee {
 public:
  using Referee::Referee;

  std::string instructions() const override {
    if (rules.own) {
      return std::string(
                 rules.own->are_pieces
                     ? "A move crosses out the dots under one of the pieces, turned in any way"
                     : "A move crosses out the dots of one of the listed moves") +
             ".\nWhoever makes the last move" + (rules.normal ? " wins" : " loses") +
             ".\nType its dots, as in a1+b1+b2.\n";
    }
    const std::string end = rules.min_run == 1 ? "crosses out the last dot" : "makes the last move";
    return "A move crosses out " + length_words(rules) + " of " + line_words(rules.directions) +
           (rules.gaps ? ", gaps allowed" : ", with no gap") + ".\nWhoever " + end +
           (rules.normal ? " wins" : " loses") + ".\nType " +
           (rules.min_run == 1 ? "a dot (b1) or " : "") + "the two ends of a run (a1-b1)" +
           (rules.gaps ? ", or dots with gaps (a1+c1+d1)" : "") + ".\n";
  }

  std::string side(uint64_t /*position*/) const override { return ""; }

  Mask read_legal_move(const std::string& text, uint64_t position) const override {
    const std::vector<Cell> cells = typed_cells(text);
    check_on_board(cells.back());
    Mask mask = 0;
    for (const Cell cell : cells) {
      check_on_board(cell);
      mask |= dot_at(cell, position);
    }
    const std::vector<Mask> legal = source->legal_moves(position);
    if (std::find(legal.begin(), legal.end(), mask) != legal.end()) return mask;
    throw why_illegal(cells);
  }

  std::string ending(uint64_t position) const override {
    return position == 0 ? "The last dot is crossed out." : "No move is left.";
  }

 private:
  void check_on_board(Cell cell) const {
    const int width = frame.lattice == Lattice::triangular ? cell.row + 1 : frame.width;
    if (cell.row < 0 || cell.row >= frame.height || cell.column >= width) {
      throw IllegalMove(CROSSDOT_REASON_OUTSIDE, cell_name(cell) + " is outside the board", cell);
    }
  }

  Mask dot_at(Cell cell, uint64_t position) const {
    const int index = board.bit_of(cell);
    if (index >= 0 && contains(position, bit(index))) return bit(index);
    const bool hole = std::binary_search(frame.holes.begin(), frame.holes.end(), cell);
    throw IllegalMove(hole ? CROSSDOT_REASON_HOLE : CROSSDOT_REASON_TAKEN,
                      cell_name(cell) + (hole ? " is a hole" : " is already crossed out") +
                          (rules.gaps ? "; name each dot to skip it, as in a1+c1" : ""),
                      cell);
  }

  IllegalMove why_illegal(const std::vector<Cell>& cells) const {
    const std::string name = move_name(cells);
    if (rules.own) {
      return {CROSSDOT_REASON_SHAPE, name + (rules.own->are_pieces ? " has the shape of no piece"
                                                                   : " is not a listed move")};
    }
    const int length = static_cast<int>(cells.size());
    if (length > 1 && (direction_of(cells) & rules.directions) == 0) {
      return {CROSSDOT_REASON_NOT_IN_LINE, name + " is not along " + line_words(rules.directions)};
    }
    if (length < rules.min_run || (rules.max_run != 0 && length > rules.max_run)) {
      return {CROSSDOT_REASON_LENGTH, "a move takes " + length_words(rules) + ", and " + name +
                                          " has " + std::to_string(length)};
    }
    return {CROSSDOT_REASON_GAP,
            name + " has a gap, and the dots of a move must be next to each other"};
  }
};

}  // namespace

std::unique_ptr<Referee> dots_referee(Setup setup) {
  return std::make_unique<DotsReferee>(std::move(setup));
}

}  // namespace crossdot
