// A game as data: cells, masks and symmetries. Nothing after this knows about grids.
#pragma once

#include <functional>

#include "game/rules.h"

namespace crossdot {

struct Game {
  Board board;
  Rules rules;
  std::vector<Mask> masks;  // ascending: the moves of a dot game, or the winning lines
  std::vector<Permutation> symmetries;

  int cells() const { return board.size(); }
  uint64_t start() const { return rules.family == Family::mnk ? 0 : board.full(); }

  // Ascending. A move is the cells that it crosses out or marks.
  std::vector<Mask> legal_moves(uint64_t position) const;
  std::vector<uint64_t> successors(uint64_t position) const;

  uint64_t after(uint64_t position, Mask move) const {
    const bool is_o = rules.family == Family::mnk && !x_to_move(position);
    return position ^ (is_o ? mnk_position(0, move) : move);
  }

  // For the player whose turn it would be, in a position that has no move.
  crossdot_outcome final_outcome(uint64_t position) const;
};

// The board must have 1 to 64 cells. Throws if the rules give too many moves.
Game make_game(Board board, Rules rules);

// The same, but gives nothing for a board that is too large or has too many moves.
std::optional<Game> try_game(const Board& board, const Rules& rules);

// The game that BOARD and RULES of a command line name. Without a board, the preset's is taken.
// Also throws if there is no board, or the rules allow no move on it.
// `other_board` gives the board for a text that find_board() does not know.
Game resolve_game(const std::optional<std::string>& board, const RuleOptions& options,
                  const std::function<Board(const std::string&)>& other_board = nullptr);

// Its two steps. The first also gives a game whose board is too small for a move or for a piece.
Game name_game(const std::optional<std::string>& board, const RuleOptions& options,
               const std::function<Board(const std::string&)>& other_board = nullptr);
void check_moves(const Game& game);

// Of some moves, enough to tell which dots are live and whether a position has a move.
std::vector<Mask> shortest_moves(const Rules& rules, std::vector<Mask> moves);

// Whether they have the same cells, moves, end rule and kind of value, whatever their names.
bool same_game(const Game& one, const Game& other);

// BOARD[-GAME][-normal][-OVERRIDES][-VALUE].cdtb
std::string table_name(const Board& board, const Rules& rules);

// The default name of a compact table, from that of the full one.
std::string compact_name(const std::string& full_name);

}  // namespace crossdot
