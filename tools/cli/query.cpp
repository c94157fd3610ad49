#include "cli/query.h"

#include <iostream>

#include "drawing/reader.h"
#include "game/heaps.h"
#include "game/notation.h"
#include "game/own_moves.h"
#include "system/error.h"

namespace crossdot {
namespace {

void check_reachable(const Game& game, uint64_t position) {
  if (game.rules.family != Family::mnk) return;
  if (const auto reason = why_unreachable(game, position)) {
    throw bad_input("legal play cannot reach " + picture(game.board, Family::mnk, position) + ": " +
                    *reason);
  }
}

Query query_on(const Game& game, const Drawing& drawing) {
  const uint64_t position = position_on(game.board, game.rules.family, drawing);
  check_reachable(game, position);
  return {game.board, position, true, drawing};
}

bool has_size_of(const Drawing& drawing, const Board& board) {
  return drawing.lattice == board.lattice && drawing.height == board.height() &&
         (drawing.lattice == Lattice::triangular || drawing.width == board.width());
}

std::string board_name(const Drawing& drawing) {
  const std::string height = std::to_string(drawing.height);
  if (drawing.lattice == Lattice::triangular) return "tri" + height;
  return std::to_string(drawing.width) + "x" + height;
}

int64_t cell_count(const Drawing& drawing) {
  const int64_t rows = drawing.height;
  return drawing.lattice == Lattice::triangular ? rows * (rows + 1) / 2 : rows * drawing.width;
}

Query query_of_marks(Which& which, const Drawing& drawing) {
  if (which.binds_marks()) return query_on(which.game(), drawing);
  const Lattice square = Lattice::square;
  return query_on(resolve_game(board_name(drawing), options_for(which.rules(square), square)),
                  drawing);
}

}  // namespace

uint64_t read_number(Which& which, std::string_view word) {
  const Game& game = which.game();
  if (!which.has_board() && game.rules.family == Family::dots) {
    const uint64_t position = parse_number(word, game.board);
    if (position <= game.board.full()) return position;
    throw bad_input(quote(word) + " has bits outside board 4x4: it needs " +
                    std::to_string(std::bit_width(position)) +
                    " cells. A number means 4x4 unless you name its board, as in --board 5x5");
  }
  const uint64_t position = parse_number_on(word, game.board, game.rules.family);
  check_reachable(game, position);
  return position;
}

Query read_query(Which& which, const Drawing& drawing) {
  if (which.family() == Family::mnk) return query_of_marks(which, drawing);
  const Rules rules = which.rules(drawing.lattice);
  if (which.has_board() && has_size_of(drawing, which.game().board)) {
    return query_on(which.game(), drawing);
  }
  if (cell_count(drawing) <= kMaxCells) {
    const Board board = find_board(board_name(drawing)).value();
    if (rules.own && !rules.own->are_pieces && !which.names_board())
      check_own_moves(board, *rules.own);
    return {board, position_on(board, Family::dots, drawing), true, drawing};
  }
  const Board dots{board_name(drawing), drawing.lattice, drawing.dots};
  return {dots, dots.full(), false, drawing};
}

Query read_query(Which& which, std::string_view word, const std::string& tool) {
  if (is_drawn_word(word, which.premises())) {
    const Reading reading = read_drawn_word(word, which.premises());
    for (const std::string& note : reading.notes)
      std::cerr << tool << ": " << quote(word) << ": " << note << '\n';
    return read_query(which, reading.only());
  }
  if (which.premises().rows_only && word.find(',') != std::string_view::npos) {
    throw bad_input(quote(word) +
                    " is not a position; for the sizes of heaps, put --heaps before it");
  }
  const uint64_t position = read_number(which, word);
  return {which.game().board, position};
}

std::vector<Option> drawing_options() {
  return {{"dot", "SYMBOLS", "in a drawing, these symbols are dots and other cells are empty"},
          {"heaps", "1,3,5,7", "the position is a row of that many dots for each number"}};
}

Query read_query_heaps(Which& which, const std::string& list) {
  if (which.family() == Family::mnk) throw bad_input("--heaps is for dot games, not k in a row");
  if (!which.premises().dot.empty()) throw bad_input("--dot does not go with --heaps");
  return read_query(which, draw_heaps(read_heaps(list), which.rules(Lattice::square)));
}

std::vector<Query> read_queries(Which& which, const Reading& reading, const std::string& tool) {
  for (const std::string& note : reading.notes) std::cerr << tool << ": " << note << '\n';
  std::vector<Query> queries;
  try {
    for (const Drawing& drawing : reading.drawings) queries.push_back(read_query(which, drawing));
  } catch (const Failure& error) {
    if (reading.drawings.size() == 1) throw;
    throw error.after("the board at line " + std::to_string(reading.lines[queries.size()]) + ": ");
  }
  return queries;
}

std::vector<Query> read_query_file(Which& which, const std::string& path, const std::string& tool) {
  std::vector<Query> queries = read_queries(which, read_drawing_file(path, which.premises()), tool);
  std::error_code ignored;
  // A command that is suggested has no --dot, so it would read another board.
  const bool shared = path != "-" && which.premises().dot.empty() && queries.size() == 1;
  if (shared && std::filesystem::is_regular_file(path, ignored)) queries[0].file = path;
  return queries;
}

}  // namespace crossdot
