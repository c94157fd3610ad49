#include "values/pick.h"

#include "game/parts.h"
#include "values/ways.h"

namespace crossdot {
namespace {

// The first way that serves is taken, so the cheapest come first.
std::vector<Part> pick(const Question& question) {
  const bool shows_parts = question.means.scope == Scope::parts &&
                           split_into_parts(question.board, question.rules).size() > 1;
  using Way = std::vector<Part> (*)(const Question&);
  const Way ways[] = {
      shows_parts ? as_a_sum : nullptr,
      from_a_table,
      by_all_marks,
      on_the_spot,
      as_a_sum,
      by_a_lent_solver,
      by_search,
  };
  for (const Way way : ways) {
    if (auto parts = way != nullptr ? way(question) : std::vector<Part>(); !parts.empty())
      return parts;
  }
  return {};
}

}  // namespace

std::vector<Part> Question::whole(SourcePtr source) const {
  if (!source) return {};
  return {{board, rules.family == Family::mnk ? 0 : board.full(), std::move(source)}};
}

std::vector<Part> pick_sources(const Board& board, const Rules& rules, const Means& means) {
  if (board.cells.empty()) {  // no game has an empty board, so this is a position of one cell
    std::vector<Part> parts = pick_sources({board.name, board.lattice, {Cell{}}}, rules, means);
    for (Part& part : parts) part.position = 0;
    return parts;
  }
  const std::optional<Game> game = try_game(board, rules);
  return pick({board, rules, game ? &*game : nullptr, means});
}

SourcePtr pick_source(const Game& game, Means means) {
  means.scope = Scope::board;
  const std::vector<Part> parts = pick({game.board, game.rules, &game, means});
  return parts.empty() ? nullptr : parts[0].source;
}

}  // namespace crossdot
