#include "values/fitted.h"

#include <algorithm>

#include "game/symmetry.h"
#include "values/ways.h"

namespace crossdot {
namespace {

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
    const std::vector<Cell> turned = transform(game.board.cells);
    for (const Cell anchor : table.board.cells) {
      const std::vector<int> bits = table.board.lay(turned, turned.front(), anchor);
      if (bits.empty()) continue;
      const Permutation under(bits.begin(), bits.end());
      if (same_moves(game, under, table)) return under;
      // Only listed moves differ from place to place, so that another shift might do.
      if (!table.rules.own || table.rules.own->are_pieces) break;
    }
  }
  return std::nullopt;
}

SourcePtr fitted_values(const Game& game, SourcePtr larger) {
  const std::optional<Permutation> cells = fit_into(game, larger->game());
  if (!cells) return nullptr;
  return std::make_shared<Fitted>(game, std::move(larger), *cells);
}

std::vector<Part> from_a_table(const Question& question) {
  if (question.game == nullptr || !question.means.find_table) return {};
  const Game& game = *question.game;
  const SourcePtr table = question.means.find_table(game);
  if (!table || same_game(game, table->game())) return question.whole(table);
  return question.whole(fitted_values(game, table));
}

}  // namespace crossdot
