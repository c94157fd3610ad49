// The distances or Grundy values of a block, from the planes of its successors. See docs/solver.md.
#pragma once

#include "solve/dots/workbench.h"

namespace crossdot {

// One for each thread.
class NumberSolver {
 public:
  explicit NumberSolver(Workbench& bench);

  // Adds to a block's rows the numbers that its positions reach in these successors.
  void gather(Mask key, std::span<const Successor> successors, Word* rows);

  // Empties the rows that were gathered into, if there are any. This and load() return a bound:
  // all numbers of the block are below it.
  int solve(Mask key, std::span<const Successor> successors, Word* rows, Word* block);

  // The planes for the frame of the block that was solved last.
  format::ByteView bytes(Word* block);

  // Makes a block from the planes in its frame.
  int load(Mask key, format::ByteView planes, Word* block);

 private:
  NumberBlock describe(Mask key) const;
  void add_reaches(const Word* planes, std::span<const uint32_t> moves);

  Workbench& bench_;
  const BlockProgram& program_;
  Space real_, none_, lost_, rows_, turned_, bytes_;
  std::vector<Reach> reaches_;
  int planes_ = 0, used_planes_ = 0;  // of the block that was solved last
};

}  // namespace crossdot
