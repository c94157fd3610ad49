// Answers positions of the user's board from a table that may be of another board.
#pragma once

#include <memory>
#include <span>

#include "common/table.h"

namespace crossdot {

// Positions and moves, going in and coming out, are in the numbering of the user's board.
class Oracle {
 public:
  // For the table's own board, in either family.
  explicit Oracle(std::shared_ptr<const Table> table) : table_(std::move(table)) {}

  // For the subsets of `dots`. The i-th lowest of them lies on the table's cell `cells[i]`.
  Oracle(std::shared_ptr<const Table> table, Mask dots, const Permutation& cells);

  const Table& table() const { return *table_; }

  crossdot_value value(uint64_t position) const;
  std::vector<crossdot_outcome> outcomes(std::span<const uint64_t> positions) const;

  // By outcome, then the fastest win or slowest loss, then by mask.
  std::vector<crossdot_move> moves(uint64_t position) const;

  // The first of those, but in a lost position of a dot game the one that leaves the opponent the
  // smallest share of winning replies. Nothing if the game is over.
  std::optional<crossdot_move> best_move(uint64_t position) const;

 private:
  uint64_t to_table(uint64_t position) const;
  crossdot_move from_table(crossdot_move move) const;

  std::shared_ptr<const Table> table_;
  Mask dots_ = ~Mask{0};
  Permutation to_table_, from_table_;  // both empty for the table's own board
};

// Lays all cells of a dot game into the table, shifted, rotated or reflected, so that the table has
// exactly the game's moves among them and the same end rule. Gives the table's cell for each.
std::optional<Permutation> fit_into(const Game& game, const Game& table);

}  // namespace crossdot
