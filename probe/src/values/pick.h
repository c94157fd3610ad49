// The choice among the sources of values.
#pragma once

#include "spot/spot_solver.h"
#include "values/searcher.h"
#include "values/value_source.h"

namespace crossdot {

// A position of any size is answered by one or more of these. The source gives the value that the
// whole position would have if this part of it were replaced.
struct Part {
  Board board;
  uint64_t position;
  SourcePtr source;
  std::optional<int> grundy{};  // of the part alone, where the parts are added up
};

// This many dots are solved in milliseconds, and their distances or Grundy values in about a
// second.
constexpr int kMaxDotsOnTheSpot = 25;

// A solve of all positions of a game by what this library does not have, such as the generator.
struct LentSolve {
  double seconds;  // an estimate
  std::function<SourcePtr()> solve;
};

// What is going to be asked.
enum class Scope {
  position,  // the value of the start and of its moves
  parts,     // the same, and the Grundy value of each part where there are several
  board,     // any position, so that one source must answer them all
};

// What the caller wants and can spare.
struct Means {
  Scope scope = Scope::position;
  bool accepts_unknown = false;  // a source will do that has only some values within reach
  size_t solver_bytes = SpotSolver::kDefaultBytes;
  int most_on_the_spot = kMaxCells;            // past so many dots, other ways are tried first
  uint64_t effort = Searcher::kDefaultEffort;  // the positions that a search may visit
  std::shared_ptr<Searcher> searcher{};        // by default a new one, with half of `solver_bytes`
  // Gives a table of the game, or of one that the game fits into, or null.
  std::function<SourcePtr(const Game&)> find_table{};
  std::function<std::optional<LentSolve>(const Game&)> lent{};
};

struct Question {
  const Board& board;
  const Rules& rules;
  const Game* game;  // null past 64 cells, or past the limit on moves
  const Means& means;

  // The answer of a way that has one source for the whole board, or none.
  std::vector<Part> whole(SourcePtr source) const;
};

// For the start of a board: in a dot game its cells are the dots, and may be any number. Gives
// nothing if no way serves.
std::vector<Part> pick_sources(const Board& board, const Rules& rules, const Means& means);

// For every position of a game. Gives null if no way serves.
SourcePtr pick_source(const Game& game, Means means = {});

}  // namespace crossdot
