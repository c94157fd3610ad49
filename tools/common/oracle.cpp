#include "common/oracle.h"

#include <algorithm>
#include <climits>
#include <tuple>

#include "board/symmetry.h"

namespace crossdot {
namespace {

// The table's cells under `cells`, once these are shifted so that the first lies on `anchor`.
std::optional<Permutation> shift_onto(const std::vector<Cell>& cells, Cell anchor,
                                      const Board& table) {
  Permutation under;
  for (const Cell cell : cells) {
    const int64_t column = int64_t{anchor.column} + cell.column - cells.front().column;
    const int64_t row = int64_t{anchor.row} + cell.row - cells.front().row;
    if (column > INT_MAX || row > INT_MAX) return std::nullopt;
    const int index = table.bit_of({static_cast<int>(column), static_cast<int>(row)});
    if (index < 0) return std::nullopt;
    under.push_back(static_cast<uint8_t>(index));
  }
  return under;
}

bool same_moves(const Game& game, const Permutation& under, const Game& table) {
  const Mask covered = permute(under, game.board.full());
  const size_t inside = std::count_if(table.masks.begin(), table.masks.end(),
                                      [&](Mask move) { return contains(covered, move); });
  return inside == game.masks.size() &&
         std::all_of(game.masks.begin(), game.masks.end(), [&](Mask move) {
           return std::binary_search(table.masks.begin(), table.masks.end(), permute(under, move));
         });
}

}  // namespace

Oracle::Oracle(std::shared_ptr<const Table> table, Mask dots, const Permutation& cells)
    : table_(std::move(table)),
      dots_(dots),
      to_table_(format::kMaxCells),
      from_table_(format::kMaxCells) {
  auto cell = cells.begin();
  for_each_bit(dots, [&](int dot) {
    to_table_[dot] = *cell;
    from_table_[*cell++] = static_cast<uint8_t>(dot);
  });
}

uint64_t Oracle::to_table(uint64_t position) const {
  if (!contains(dots_, position)) table_->check(CROSSDOT_BAD_POSITION);
  return to_table_.empty() ? position : permute(to_table_, position);
}

crossdot_move Oracle::from_table(crossdot_move move) const {
  if (from_table_.empty()) return move;
  move.mask = permute(from_table_, move.mask);
  move.position = permute(from_table_, move.position);
  return move;
}

crossdot_value Oracle::value(uint64_t position) const { return table_->value(to_table(position)); }

std::vector<crossdot_outcome> Oracle::outcomes(std::span<const uint64_t> positions) const {
  if (positions.empty()) return {};
  std::vector<uint64_t> mapped(positions.begin(), positions.end());
  for (uint64_t& position : mapped) position = to_table(position);
  std::vector<crossdot_outcome> outcomes(mapped.size());
  table_->check(
      crossdot_probe_batch(table_->handle(), mapped.data(), mapped.size(), outcomes.data()));
  return outcomes;
}

std::vector<crossdot_move> Oracle::moves(uint64_t position) const {
  std::vector<crossdot_move> moves = table_->moves(to_table(position));
  if (from_table_.empty()) return moves;
  for (crossdot_move& move : moves) move = from_table(move);
  std::sort(moves.begin(), moves.end(), [](const crossdot_move& a, const crossdot_move& b) {
    return std::tie(b.outcome, a.mask) < std::tie(a.outcome, b.mask);
  });
  return moves;
}

std::optional<crossdot_move> Oracle::best_move(uint64_t position) const {
  const auto best = table_->best_move(to_table(position));
  if (!best) return std::nullopt;
  return best->outcome == CROSSDOT_WIN ? moves(position).front() : from_table(*best);
}

std::optional<Permutation> fit_into(const Game& game, const Game& table) {
  if (table.rules.family != Family::dots || table.rules.normal != game.rules.normal) {
    return std::nullopt;
  }
  for (const Transform& transform : lattice_transforms(game.board.lattice)) {
    std::vector<Cell> turned = game.board.cells;
    for (Cell& cell : turned) cell = transform(cell);
    for (const Cell anchor : table.board.cells) {
      auto under = shift_onto(turned, anchor, table.board);
      if (!under) continue;
      if (same_moves(game, *under, table)) return under;
      break;  // rules are the same all over a board, so no other shift will do
    }
  }
  return std::nullopt;
}

}  // namespace crossdot
