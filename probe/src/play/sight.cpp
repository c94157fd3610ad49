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

std::vector<int> needs_of_dot_moves(const Rules& rules, const std::vector<Mask>& moves,
                                    Mask position) {
  const std::vector<Mask> shortest = shortest_moves(rules, moves);
  const auto has_move = [&](Mask dots) {
    return std::ranges::any_of(shortest, [&](Mask move) { return contains(dots, move); });
  };
  const auto has_two_moves = [&](Mask dots) {
    return std::ranges::any_of(
        shortest, [&](Mask move) { return contains(dots, move) && has_move(dots ^ move); });
  };
  std::vector<int> needs;
  for (const Mask move : moves) {
    const Mask live = live_dots(shortest, position ^ move);
    const bool is_plain = rules.normal ? live == 0 : !has_two_moves(live);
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
  const bool counts_dots = game.rules.family == Family::dots;
  std::vector<int> needs = counts_dots ? needs_of_dot_moves(game.rules, masks, position)
                                       : std::vector<int>(masks.size());
  std::vector<Value> values(masks.size(), kUnknown);
  const Wanted wanted =
      sight == kFullSight && !source.knows_all() ? Wanted::best_move : Wanted::all_moves;
  fill_in(
      values, game.successors(position), [&](size_t i) { return needs[i] <= sight; },
      [&](const auto& seen) { return source.successor_values(position, seen, wanted); });

  std::vector<SeenMove> moves;
  for (size_t i = 0; i < masks.size(); ++i) {
    const int need = counts_dots ? needs[i] : value_of_move(values[i]).distance;
    moves.push_back(
        {move_to(game, position, masks[i], need <= sight ? values[i] : kUnknown), need});
  }
  return moves;
}

int sight_to_win(const ValueSource& source, uint64_t position) {
  int win = kFullSight, others = 0, unknown = kFullSight;
  for (const auto& [move, need] : seen_moves(source, position, kMaxCells)) {
    if (move.outcome == CROSSDOT_WIN) win = std::min(win, need);
    if (move.outcome == CROSSDOT_LOSS) others = std::max(others, need);
    if (move.outcome == CROSSDOT_DRAW) others = kFullSight;
    if (value_of(move) == kUnknown) unknown = std::min(unknown, need);
  }
  require(unknown == kFullSight || win <= std::min(unknown, others), CROSSDOT_UNKNOWN);
  return win == kFullSight ? 0 : std::max(std::min(win, others), 1);
}

}  // namespace crossdot
