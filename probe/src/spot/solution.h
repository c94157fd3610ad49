// The values of all subsets of one position of a dot game, which are all that it depends on.
#pragma once

#include "game/game.h"
#include "spot/cube.h"

namespace crossdot {

// What a solve is of. Moves that are not among the dots are left out.
struct Subsets {
  std::span<const Mask> moves;
  bool normal_play;
  Mask dots;
  ValueKind kind = ValueKind::outcome;

  // The most memory that a solve takes: its planes, and for numbers two more to work in.
  uint64_t bytes() const;

  // About as long as a solve takes, in positions of the search.
  uint64_t work() const;
};

inline Subsets subsets_of(const Game& game, Mask dots) {
  return {game.masks, game.rules.normal, dots, game.rules.value};
}

// Told the work of a solve as it is done, many times a second. It may be told 0, and may throw.
using Meter = std::function<void(uint64_t work)>;

class Solution {
 public:
  explicit Solution(const Subsets& subsets, const Meter& meter = nullptr,
                    const spot::Kernel& kernel = spot::kernels().front());

  Mask dots() const { return dots_; }

  // The position must be a subset of the dots.
  Value value(Mask position) const;

 private:
  void solve_grundy(spot::Cube& cube, const Meter& meter);
  void solve_distances(spot::Cube& cube, const Meter& meter);
  void flip_number(unsigned number, size_t first, std::span<const uint64_t> positions);

  Mask dots_;
  ValueKind kind_;
  bool normal_play_;
  Permutation order_;  // from a cell to its bit of an index
  std::vector<spot::Plane>
      planes_;  // for each bit of a position's number; for outcomes, the losses
};

// A solve in place needs this many dots.
constexpr int kFewestInPlace = 21;

// The outcomes of just the positions that are asked for, in half the memory. It stops soon after it
// finds one of the first `decisive` of them to be lost, and leaves the rest unknown.
std::vector<Value> solve_in_place(const Subsets& subsets, std::span<const Mask> asked,
                                  size_t decisive, const Meter& meter = nullptr,
                                  const spot::Kernel& kernel = spot::kernels().front());

}  // namespace crossdot
