// All subsets of one position of a dot game, and the passes over sets of them.
#pragma once

#include <functional>

#include "spot/lanes.h"
#include "system/large_buffer.h"

namespace crossdot::spot {

// A set of subsets, with a bit for each index. It starts empty.
class Plane {
 public:
  explicit Plane(int cells);

  std::span<uint64_t> words() const { return words_; }
  Mask size() const { return Mask{64} * words_.size(); }
  bool has(Mask index) const { return contains(words_[index / 64], bit(index % 64)); }

 private:
  std::unique_ptr<LargeBuffer> mapped_;
  std::vector<uint64_t> small_;
  std::span<uint64_t> words_;
};

class Cube {
 public:
  // Told, many times a second, below which index a pass is finished. False ends the pass. The
  // indices that it is told are the same on any machine.
  using Progress = std::function<bool(Mask finished)>;

  // Moves that are not among the dots are left out.
  Cube(std::span<const Mask> moves, Mask dots, const Kernel& kernel, Progress progress);

  // The bits of an index. A small position gets spare ones, which no move takes.
  int cells() const { return cells_; }

  // From a cell to its bit of an index.
  const Permutation& order() const { return order_; }

  // What counts as won before a pass.
  struct Won {
    bool marked;  // the positions in the plane, which otherwise must be empty
    bool stuck;   // those that have no move, as in misere play
  };

  // Leaves the lost positions in the plane.
  void solve(Plane& plane, Won won) { solve(plane, 0, won); }

  // The same in an empty plane of half the size. The upper half of the indices takes the place of
  // the lower one, once that is finished.
  void solve_in_place(Plane& half, bool stuck_is_won);

  // These add the positions that have no move, and those that have a move into `after`.
  void add_stuck(Plane& plane) const;
  void add_predecessors(const Plane& after, Plane& before);

 private:
  std::span<const Mask> moves_below(int cells) const;
  void list_leaf();
  bool solve(Plane& plane, Mask start, Won won);
  void gather(std::span<const Mask> moves, const Plane& after, Mask first, uint64_t* leaf,
              bool replace);
  void add_stuck(uint64_t* leaf, Mask first) const;

  const Kernel& kernel_;
  Progress progress_;
  int cells_, leaf_cells_;  // the second counts those of a lane too
  Permutation order_;
  std::vector<Mask> moves_;  // as indices, ascending
  std::vector<Mask> fitting_;
  Leaf leaf_;
};

}  // namespace crossdot::spot
