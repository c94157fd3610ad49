// A source of values: the one interface behind which a position is answered.
#pragma once

#include <memory>

#include "game/game.h"

namespace crossdot {

namespace reader {
class Table;
}

// How hard a source tries. One that knows all values gives them for all but the last alike.
enum class Effort {
  full,        // all that its limits allow
  until_lost,  // the same, but the others may stay unknown once one position is found to be lost
  quick,    // for a position's successors: about a second of counted work, the same on every call
  at_hand,  // for all replies to a position's moves: no more than the position itself took
};

// Answers the positions of one game on at most 64 cells. Any number of threads may use one.
class ValueSource {
 public:
  ValueSource(const ValueSource&) = delete;
  ValueSource& operator=(const ValueSource&) = delete;
  virtual ~ValueSource() = default;

  const Game& game() const { return *game_; }

  // Each is exact or kUnknown. Refuses what is not a position of the game.
  virtual std::vector<Value> values(std::span<const uint64_t> positions, Effort effort) const = 0;
  virtual Value value(uint64_t position) const { return values({&position, 1}, Effort::full)[0]; }

  // Whether every position is within its reach.
  virtual bool knows_all() const { return true; }

  // Whether each value takes work of its own, so that none should be asked for without need.
  virtual bool searches() const { return false; }

  // In ascending order. They need no solve.
  virtual std::vector<Mask> legal_moves(uint64_t position) const;

  // The table of just this game, if that is what it reads.
  virtual const reader::Table* table() const { return nullptr; }

 protected:
  explicit ValueSource(std::shared_ptr<const Game> game) : game_(std::move(game)) {}
  explicit ValueSource(const Game& game) : game_(std::make_shared<const Game>(game)) {}

  // Refuses a position of a dot game that has a dot off the board. Gives all their dots.
  Mask checked_dots(std::span<const uint64_t> positions) const;

 private:
  std::shared_ptr<const Game> game_;
};

using SourcePtr = std::shared_ptr<const ValueSource>;

// Sets the value of each position whose index is wanted, by one call of ask(those positions).
template <class Wanted, class Ask>
void fill_in(std::span<Value> values, std::span<const uint64_t> positions, Wanted wanted, Ask ask) {
  std::vector<uint64_t> asked;
  for (size_t i = 0; i < positions.size(); ++i) {
    if (wanted(i)) asked.push_back(positions[i]);
  }
  if (asked.empty()) return;
  const std::vector<Value> found = ask(asked);
  auto next = found.begin();
  for (size_t i = 0; i < positions.size(); ++i) {
    if (wanted(i)) values[i] = *next++;
  }
}

}  // namespace crossdot
