// tbprobe's JSON: each function gives one line.
#pragma once

#include "play/puzzles.h"
#include "tbprobe/answer.h"

namespace crossdot {

std::string answer_json(const Answer& answer);
std::string puzzle_json(const Board& board, const Puzzle& puzzle);
std::string info_json(const Oracle& oracle);

}  // namespace crossdot
