#include "play/sight.h"

#include <algorithm>
#include <charconv>

#include "game/notation.h"

namespace crossdot {
namespace {

// Sights grow with the board up to this size. Larger ones would leave `perfect` no lead.
constexpr int kMostScaledCells = 36;

// Each grade sees twice the share of the cells that the one below does. In a dot game it sees this
// many dots more, without which `easy` would hardly beat random moves on a small board.
constexpr int kExtraDots = 2;

std::vector<int> needs_of_dot_moves(std::span<const Mask> moves, Mask position, bool normal_play) {
  const auto has_move = [&](Mask dots) {
    return std::any_of(moves.begin(), moves.end(), [&](Mask move) { return contains(dots, move); });
  };
  const auto has_two_moves = [&](Mask dots) {
    return std::any_of(moves.begin(), moves.end(),
                       [&](Mask move) { return contains(dots, move) && has_move(dots ^ move); });
  };
  // Where each dot is a move, all stay live, and that saves a look at every move for every move.
  const bool all_live = std::count_if(moves.begin(), moves.end(), std::has_single_bit<Mask>) ==
                        std::popcount(position);
  std::vector<int> needs;
  for (const Mask move : moves) {
    const Mask live = all_live ? position ^ move : live_dots(moves, position ^ move);
    const bool is_plain = normal_play ? live == 0 : !has_two_moves(live);
    needs.push_back(is_plain ? 0 : 1 + std::popcount(live));
  }
  return needs;
}

}  // namespace

int sight_of_grade(size_t grade, Family family, int cells) {
  const int share = std::min(cells, kMostScaledCells) >> (std::size(kGrades) - grade);
  return family == Family::dots ? share + kExtraDots : std::max(share, 1);
}

int sight_of_level(const std::string& level, Family family, int cells) {
  if (level == "perfect") return kFullSight;
  for (size_t grade = 0; grade < std::size(kGrades); ++grade) {
    if (level == kGrades[grade]) return sight_of_grade(grade, family, cells);
  }
  int sight = 0;
  const char* end = level.data() + level.size();
  if (std::from_chars(level.data(), end, sight).ptr == end && sight > 0 && sight < kFullSight)
    return sight;
  throw bad_input("`level` is easy, medium, hard, perfect or a number from 1 to 64, not " +
                  quote(level));
}

std::vector<SeenMove> seen_moves(const ValueSource& source, uint64_t position, int sight) {
  const Game& game = source.game();
  const std::vector<Mask> masks = source.legal_moves(position);
  std::vector<uint64_t> next = masks;
  for (uint64_t& each : next) each = game.after(position, each);
  const bool counts_dots = game.rules.family == Family::dots;
  std::vector<int> needs = counts_dots ? needs_of_dot_moves(masks, position, game.rules.normal)
                                       : std::vector<int>(masks.size());
  std::vector<Value> values(masks.size(), kUnknown);
  fill_in(
      values, next, [&](size_t i) { return needs[i] <= sight; },
      [&](const auto& seen) { return source.values(seen, Effort::quick); });

  std::vector<SeenMove> moves;
  for (size_t i = 0; i < masks.size(); ++i) {
    const int need = counts_dots ? needs[i] : value_of_move(values[i]).distance;
    moves.push_back(
        {move_to(game, position, masks[i], need <= sight ? values[i] : kUnknown), need});
  }
  return moves;
}

}  // namespace crossdot
