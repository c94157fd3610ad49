#include "tbplay/start.h"

#include "board/drawing_reader.h"
#include "board/error.h"
#include "board/notation.h"

namespace crossdot {
namespace {

std::unique_ptr<Referee> make_referee(Which& which, const Board& board, uint64_t position,
                                      Drawing frame, const std::string& file = "") {
  Setup setup{make_game(board, which.rules(board.lattice)), std::move(frame), position,
              which.oracle(board, position, file)};
  const bool mnk = which.family() == Family::mnk;
  if (const auto reason = mnk ? why_unreachable(setup.game, position) : std::nullopt) {
    throw InputError("legal play cannot reach this position: " + *reason);
  }
  if (setup.oracle.moves(position).empty()) {
    throw InputError("the game is already over in this position: there is no move to make");
  }
  return mnk ? mnk_referee(std::move(setup)) : dots_referee(std::move(setup));
}

std::unique_ptr<Referee> start_on(Which& which, const Board& board, uint64_t position) {
  return make_referee(which, board, position, drawing_of(board, which.family(), 0));
}

// Whether the drawing shows the whole board, with dots on its cells only.
bool is_drawing_of(const Board& board, const Drawing& drawing) {
  const Drawing whole = drawing_of(board, Family::dots, board.full());
  return whole.width == drawing.width && whole.height == drawing.height &&
         whole.lattice == drawing.lattice &&
         std::includes(whole.dots.begin(), whole.dots.end(), drawing.dots.begin(),
                       drawing.dots.end());
}

}  // namespace

std::unique_ptr<Referee> start_at_beginning(Which& which) {
  const Board& board = which.game().board;
  return start_on(which, board, which.family() == Family::mnk ? 0 : board.full());
}

std::unique_ptr<Referee> start_at_word(Which& which, const std::string& word) {
  if (is_picture(word)) return start_at_drawing(which, read_picture(word, which.family()), "");
  const Board& board = which.game().board;
  if (which.family() == Family::dots && !which.names_board() &&
      parse_number(word, board) > board.full()) {
    throw InputError(quote(word) + " has bits outside board " + board.name +
                     ": name a larger one, such as --board 5x5");
  }
  return start_on(which, board, parse_position(word, board, which.family()));
}

std::unique_ptr<Referee> start_at_drawing(Which& which, const Drawing& drawing,
                                          const std::string& file) {
  const Family family = which.family();
  if (which.names_board() &&
      (family == Family::mnk || is_drawing_of(which.game().board, drawing))) {
    return start_on(which, which.game().board, position_on(which.game().board, family, drawing));
  }
  const std::string size = std::to_string(drawing.width) + "x" + std::to_string(drawing.height);
  if (family == Family::mnk) {
    const Board board = load_board(size);
    return start_on(which, board, position_on(board, family, drawing));
  }
  if (drawing.dots.empty()) throw InputError("the game is already over: the board has no dot");
  if (drawing.dots.size() > format::kMaxCells) {
    throw InputError("the board has " + std::to_string(drawing.dots.size()) +
                     " dots, and a table holds at most " + std::to_string(format::kMaxCells));
  }
  const bool triangular = drawing.lattice == Lattice::triangular;
  const Board board{triangular ? "tri" + std::to_string(drawing.height) : size, drawing.lattice,
                    drawing.dots};
  return make_referee(which, board, board.full(), drawing, file);
}

}  // namespace crossdot
