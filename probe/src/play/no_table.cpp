// The oracles that have no table of their own. They are apart from the rest of the Oracle, so that
// a program that only opens tables links no games.
#include "play/fit.h"
#include "play/oracle.h"

namespace crossdot {
namespace {

// Whatever the memory, since a solve of more dots takes minutes.
constexpr int kMaxSolvedDots = 36;

std::shared_ptr<const reader::Table> empty_table(const Game& game) {
  format::Description description = describe(game);
  description.slots = bits_of(game.board.full());
  if (game.rules.family == Family::dots) description.solve_up_to = game.board.size();
  return std::make_shared<const reader::Table>(std::move(description));
}

[[noreturn]] void throw_too_large(const std::string& text) {
  InputError error(text);
  error.status = CROSSDOT_TOO_LARGE;
  throw InputError(error);
}

int most_cells(const Rules& rules, size_t solver_bytes) {
  const bool marks = rules.family == Family::mnk;
  int cells = marks ? MnkSolution::kMaxCells : kMaxSolvedDots;
  while (cells > 0 &&
         (marks ? MnkSolution::bytes(cells) : Solution::bytes(cells, rules.value)) > solver_bytes)
    --cells;
  return cells;
}

}  // namespace

Oracle Oracle::solving(const Game& game, size_t solver_bytes) {
  const int cells = game.board.size(), most = most_cells(game.rules, solver_bytes);
  if (cells > most) {
    throw_too_large("board " + game.board.name + " has " + std::to_string(cells) +
                    " cells, and at most " + std::to_string(most) + " are solved in " +
                    std::to_string(solver_bytes) + " bytes: open a table of it");
  }
  Oracle oracle(empty_table(game), solver_bytes);
  if (game.rules.family == Family::mnk)
    oracle.marks_ = std::make_shared<const MnkSolution>(cells, game.masks);
  return oracle;
}

Oracle Oracle::smaller(const Board& board) const {
  const Game larger = game_of(description());
  if (larger.rules.family != Family::dots)
    throw InputError("k in a row needs a table of its own for each board");
  std::optional<Game> game;
  std::optional<Permutation> cells;
  if (board.lattice == larger.board.lattice && board.size() <= larger.board.size()) {
    game = make_game(board, larger.rules);
    cells = fit_into(*game, larger);
  }
  if (!cells) throw_too_large("board " + board.name + " does not fit in " + larger.board.name);
  for (uint8_t& cell : *cells) cell = inward_.empty() ? cell : inward_[cell];
  Oracle oracle = part(board.full(), *cells);
  oracle.smaller_ = empty_table(*game);
  return oracle;
}

}  // namespace crossdot
