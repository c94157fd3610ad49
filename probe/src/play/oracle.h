// Answers the positions of a game: their values, and their moves best first.
#pragma once

#include <memory>

#include "game/game.h"
#include "play/mnk_solution.h"
#include "reader/table.h"
#include "spot/spot_solver.h"

namespace crossdot {

// Positions and moves, going in and coming out, are in the numbering of the user's board. Copies
// share what they answer from, and any number of threads may use one.
class Oracle {
 public:
  // What a compact table does not keep is solved when it is asked for, in this much memory.
  explicit Oracle(std::shared_ptr<const reader::Table> table,
                  size_t solver_bytes = SpotSolver::kDefaultBytes);
  explicit Oracle(const std::string& path) : Oracle(std::make_shared<const reader::Table>(path)) {}

  // A game with no table: the same with nothing stored. Throws InputError if its board is too large
  // to solve in this much memory.
  static Oracle solving(const Game& game, size_t solver_bytes = SpotSolver::kDefaultBytes);

  // The same dot game on a board that fits into this one, described as a game of its own. Throws
  // InputError if it does not fit.
  Oracle smaller(const Board& board) const;

  // For the subsets of `dots` on another board. The i-th lowest of them lies on `cells[i]`.
  Oracle part(Mask dots, const Permutation& cells) const;

  const reader::Table& table() const { return smaller_ ? *smaller_ : *table_; }
  const format::Description& description() const { return table().description(); }
  SpotSolver* solver() const { return solver_.get(); }  // null for a full table

  Value value(uint64_t position) const {
    if (marks_) return marks_->value(position);
    return solver_ ? values({&position, 1})[0] : table_->value(inward(position));
  }
  std::vector<Value> values(std::span<const uint64_t> positions) const;

  // Without their values, which is quicker.
  std::vector<Mask> legal_moves(uint64_t position) const;

  // A legal move, with its value.
  crossdot_move valued_move(uint64_t position, Mask move) const;

  // By outcome, then the fastest win or slowest loss, then by mask.
  std::vector<crossdot_move> moves(uint64_t position) const;

  // The first of those. But with no distances to go by, a win that finishes the game comes before
  // others, and in a lost position it is the move that leaves the opponent the smallest share of
  // winning replies, within the bounds of docs/library.md. Nothing if the game is over.
  std::optional<crossdot_move> best_move(uint64_t position) const;

 private:
  uint64_t inward(uint64_t position) const {
    require(contains(dots_, position), CROSSDOT_BAD_POSITION);
    return inward_.empty() ? position : permute(inward_, position);
  }

  // In the order of legal_moves().
  std::vector<crossdot_move> valued_moves(uint64_t position) const;
  crossdot_move best_try(uint64_t position, const std::vector<crossdot_move>& moves) const;

  std::shared_ptr<const reader::Table> table_;
  std::shared_ptr<SpotSolver> solver_;
  std::shared_ptr<const MnkSolution> marks_;      // k in a row with no table
  std::shared_ptr<const reader::Table> smaller_;  // only describes the board of smaller()
  Mask dots_ = ~Mask{0};
  Permutation inward_, outward_;  // both empty for the table's own board
};

inline Value value_of(const crossdot_move& move) {
  return {move.outcome, move.distance, move.grundy};
}

}  // namespace crossdot
