// Games with other kinds of value and with moves of their own.
#pragma once

#include <numeric>
#include <ostream>

#include "engine/engine.h"
#include "game/notation.h"
#include "support/games.h"

namespace crossdot {

inline std::ostream& operator<<(std::ostream& stream, Value value) {
  return stream << value_text(value);
}

}  // namespace crossdot

namespace crossdot::test {

constexpr ValueKind kKinds[] = {ValueKind::outcome, ValueKind::distance, ValueKind::grundy};

inline Game with_value(Game game, ValueKind kind) {
  game.rules.value = kind;
  return game;
}

inline Game own_game(const Board& board, bool are_pieces,
                     const std::vector<std::vector<Cell>>& entries, bool normal) {
  OwnMoves own{are_pieces, "own", "own.txt", {}};
  for (const std::vector<Cell>& cells : entries) own.entries.push_back({cells});
  return make_game(board,
                   resolve_rules({.normal = normal, .own = std::make_shared<const OwnMoves>(own)},
                                 board.lattice));
}

// Random pieces or listed moves, on the board of a random game.
inline Game random_own_game(std::mt19937& random, int max_cells) {
  const Board board = random_game(random, max_cells).board;
  const bool are_pieces = random() % 2 == 0;
  const Board from = are_pieces ? rectangle(3, 2) : board;
  std::vector<std::vector<Cell>> entries(1 + random() % (are_pieces ? 3 : 20));
  for (std::vector<Cell>& cells : entries) {
    Mask mask = 0;
    for (size_t left = 1 + random() % 4; left > 0; --left)
      mask |= bit(static_cast<int>(random() % from.size()));
    cells = cells_of(from, mask);
  }
  return own_game(board, are_pieces, entries, random() % 2 == 0);
}

inline SourcePtr open_game(const Game& game) {
  return Engine(game.rules, limits_for(Purpose::play)).play(game);
}

inline std::vector<Value> all_values(const SourcePtr& source) {
  std::vector<uint64_t> positions(bit(source->game().cells()));
  std::iota(positions.begin(), positions.end(), 0);
  return source->values(positions);
}

}  // namespace crossdot::test
