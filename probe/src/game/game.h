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
};

// The board must have 1 to 64 cells. Throws InputError if the rules give too many moves.
Game make_game(Board board, Rules rules);

// The same, but gives nothing for a board that is too large or has too many moves.
std::optional<Game> try_game(const Board& board, const Rules& rules);

// The game that BOARD and RULES of a command line name. Without a board, the preset's is taken.
// Also throws InputError if there is no board, or the rules allow no move on it.
// `other_board` gives the board for a text that find_board() does not know.
Game resolve_game(const std::optional<std::string>& board, const RuleOptions& options,
                  const std::function<Board(const std::string&)>& other_board = nullptr);

// Its two steps. The first also gives a game whose board is too small for a move or for a piece.
Game name_game(const std::optional<std::string>& board, const RuleOptions& options,
               const std::function<Board(const std::string&)>& other_board = nullptr);
void check_moves(const Game& game);

// A game as a table's header has it, with each cell in its own slot, and back. A file's names may
// be any text.
format::Description describe(const Game& game);
Game game_of(const format::Description& description);

// Whether they have the same cells, moves, end rule and kind of value, whatever their names.
bool same_game(const Game& one, const Game& other);

// BOARD[-GAME][-normal][-OVERRIDES][-VALUE].cdtb
std::string table_name(const Board& board, const Rules& rules);

// The default name of a compact table, from that of the full one.
std::string compact_name(const std::string& full_name);

// RULES as they are typed, each option after a space; empty for the default rules. The file of a
// game's own moves is left out.
std::string rule_arguments(const Rules& rules, Lattice lattice);

}  // namespace crossdot
