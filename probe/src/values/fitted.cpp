#include "values/fitted.h"

#include <algorithm>

#include "game/symmetry.h"
#include "values/ways.h"

namespace crossdot {
namespace {

// The table's cells under `cells`, once these are shifted so that the first lies on `anchor`.
std::optional<Permutation> shift_onto(const std::vector<Cell>& cells, Cell anchor,
                                      const Board& table) {
  Permutation under;
  for (const Cell cell : cells) {
    const int64_t column = int64_t{anchor.column} + cell.column - cells.front().column;
    const int64_t row = int64_t{anchor.row} + cell.row - cells.front().row;
    const int index = table.bit_at(column, row);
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

class Fitted : public ValueSource {
 public:
  Fitted(const Game& game, SourcePtr larger, Permutation cells)
      : ValueSource(game), larger_(std::move(larger)), cells_(std::move(cells)) {}

  bool knows_all() const override { return larger_->knows_all(); }

  std::vector<Value> values(std::span<const uint64_t> positions, Effort effort) const override {
    checked_dots(positions);
    std::vector<uint64_t> laid(positions.begin(), positions.end());
    for (uint64_t& position : laid) position = permute(cells_, position);
    return larger_->values(laid, effort);
  }

  Value value(uint64_t position) const override {
    return larger_->value(permute(cells_, checked_dots({&position, 1})));
  }

 private:
  SourcePtr larger_;
  Permutation cells_;
};

}  // namespace

std::optional<Permutation> fit_into(const Game& game, const Game& table) {
  if (table.rules.family != Family::dots || table.rules.normal != game.rules.normal ||
      table.rules.value != game.rules.value) {
    return std::nullopt;
  }
  for (const Transform& transform : lattice_transforms(game.board.lattice)) {
    std::vector<Cell> turned = game.board.cells;
    for (Cell& cell : turned) cell = transform(cell);
    for (const Cell anchor : table.board.cells) {
      auto under = shift_onto(turned, anchor, table.board);
      if (!under) continue;
      if (same_moves(game, *under, table)) return under;
      // Only listed moves differ from place to place, so that another shift might do.
      if (!table.rules.own || table.rules.own->are_pieces) break;
    }
  }
  return std::nullopt;
}

SourcePtr fitted_values(const Game& game, SourcePtr larger) {
  const std::optional<Permutation> cells = fit_into(game, game_of(larger->description()));
  if (!cells) return nullptr;
  return std::make_shared<Fitted>(game, std::move(larger), *cells);
}

std::vector<Part> from_a_table(const Question& question) {
  if (question.game == nullptr || !question.means.find_table) return {};
  const Game& game = *question.game;
  const SourcePtr table = question.means.find_table(game);
  if (!table || same_game(game, game_of(table->description()))) return question.whole(table);
  return question.whole(fitted_values(game, table));
}

}  // namespace crossdot
