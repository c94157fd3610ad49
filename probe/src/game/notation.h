// Cells, moves and positions as words. Whatever cannot be parsed is refused.
#pragma once

#include "game/drawing.h"
#include "game/game.h"
#include "game/text.h"

namespace crossdot {

// a, ..., z, aa, ab, ...
std::string column_name(int column);
std::optional<int> parse_column(std::string_view letters);  // in any letter case

// a1 is the top left.
std::string cell_name(Cell cell);
std::optional<Cell> parse_cell(std::string_view name);

// b1, the run b1-a2, or a1+c1+d1. The cells may come in any order; there must be at least one.
std::string move_name(std::vector<Cell> cells);
std::string move_name(const Board& board, Mask move);

// All cells of a typed move, in reading order. Either end of a run may come first.
std::vector<Cell> parse_move(std::string_view text);

// Such as 0x17de.
std::string hex_name(uint64_t mask);

// "win", "loss" or "draw".
const char* outcome_word(crossdot_outcome outcome);

// Such as "win", "draw in 9" or "loss *0".
std::string value_text(Value value);

// Whether a POSITION word is a picture, and not a number.
bool is_picture(std::string_view word);

// A decimal, 0x or 0b number, which may have bits outside the board. The board serves to refuse
// bare 0s and 1s that could be a picture.
uint64_t parse_number(std::string_view word, const Board& board);

// The same, but refuses those bits.
uint64_t parse_number_on(std::string_view word, const Board& board, Family family);

// Such as 0111/1011/1110/1000 or X.O/.X./...; one row ends with a slash.
std::string picture(const Drawing& drawing);
std::string picture(const Board& board, Family family, uint64_t position);

// Why legal play cannot reach a position of an m,n,k game, or nothing if it can.
std::optional<std::string> why_unreachable(const Game& game, uint64_t position);

}  // namespace crossdot
