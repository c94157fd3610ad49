// tbprobe's JSON: each function gives one line.
#pragma once

#include "play/puzzles.h"
#include "tbprobe/answer.h"

namespace crossdot {

std::string value_json(const Query& query, Value value);
std::string answer_json(const Reply& answer);
std::string puzzle_json(const Board& board, const Puzzle& puzzle, Value value);
std::string listed_json(const Board& board, Family family, uint64_t position, Value value);
std::string info_json(const ValueSource& source);

}  // namespace crossdot
