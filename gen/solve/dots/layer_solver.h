// The Grundy values or the distances of a block, layer by layer. See docs/solver.md.
#pragma once

#include "solve/dots/workbench.h"

namespace crossdot {

// One for each thread. Successors are given by their first layer, and blocks have all of theirs.
class LayerSolver {
 public:
  explicit LayerSolver(Workbench& bench);

  // Adds to each layer of a block the positions that these successors keep out of it.
  void gather(std::span<const Successor> successors, Word* block);

  // If the block was `gathered` into, that counts too. Returns the planes for its frame.
  format::ByteView solve(Mask key, std::span<const Successor> successors, bool gathered,
                         Word* block);

  // Makes a block's layers from the planes in its frame.
  void load(format::ByteView planes, Word* block);

 private:
  void solve_grundy(Mask key, std::span<const Successor> successors, bool gathered, Word* block);
  void solve_distances(Mask key, std::span<const Successor> successors, bool gathered, Word* block);
  bool record(int number, Word* positions);
  void select(int number, Word* positions);
  Value value(int number) const;

  Workbench& bench_;
  const BlockProgram& program_;
  size_t words_;
  int layers_;
  bool grundy_, normal_;
  Space won_, decided_, found_, ended_;
  std::vector<Space> planes_;  // for each bit of a number, the positions that have it set
  std::vector<Successor> now_, next_;
  format::Bytes bytes_;
};

}  // namespace crossdot
