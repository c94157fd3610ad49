// Short ways to name games and read their tables back.
#pragma once

#include <random>

#include "plan/plan.h"
#include "values/moves.h"
#include "values/stored.h"

namespace crossdot::test {

Game game_of(const std::string& board, const std::string& preset = "crossing-dot",
             bool normal = false);

// A shape of at most `max_cells` cells, often a symmetric one, under random rules of a dot game.
Game random_game(std::mt19937& random, int max_cells);

// For a failure's message.
std::string describe_game(const Game& game);

format::Bytes generate_in_memory(const Game& game, const Settings& settings = {});

// The bytes of a table as the library's own objects.
std::shared_ptr<const reader::Table> open_table(format::Bytes bytes);
inline SourcePtr source_of(format::Bytes bytes) {
  return stored_values(open_table(std::move(bytes)));
}

// A table in memory, read through the C interface alone.
class Solved {
 public:
  explicit Solved(const Game& game, const Settings& settings = {});
  explicit Solved(format::Bytes bytes);
  Solved(const Solved&) = delete;
  Solved& operator=(const Solved&) = delete;
  ~Solved() { crossdot_close(table_); }

  const crossdot_table* handle() const { return table_; }
  const crossdot_info& info() const { return info_; }
  bool lost(Mask position) const;
  bool full_board_lost() const { return lost(low_bits(info_.cells)); }
  std::vector<Mask> winning_moves(Mask position) const;

  // The values of a dot game: each stored block after another. Two tables have the same values if
  // these and their slots are equal.
  format::Bytes blocks() const;

 private:
  format::Bytes bytes_;
  crossdot_table* table_ = nullptr;
  crossdot_info info_{};
};

// Random bits, about three quarters of them set.
template <class Random>
Mask most_dots(Random& random) {
  const Mask half = random();
  return half | random();
}

}  // namespace crossdot::test
