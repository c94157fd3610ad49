// Solves one block from its finished successors. One for each thread.
#pragma once

#include "solver/dots/kernel.h"
#include "solver/dots/shard_blocks.h"

namespace crossdot {

// What the block solvers of a run share.
struct BlockProgram {
  BlockProgram(const TableWriter& writer, const std::string& instruction_set);

  const format::Description& description;
  const KeySpace& keys;
  const Kernel& kernel;
  BlockMoves moves;
  Schedule schedule;
};

class alignas(64) BlockSolver {
 public:
  explicit BlockSolver(const BlockProgram& program);

  // Adds to `won` the positions of block `key` that win by one of these outer moves, all of which
  // lead into `from`.
  void gather(Mask key, std::span<const uint32_t> moves, const ShardBlocks& from, Word* won);

  // Solves block `key` of `shard` and counts it. The moves are those that stay in the shard. If
  // there are others, the block must hold what they win.
  Word* solve(Mask key, std::span<const uint32_t> moves, const ShardBlocks& shard, bool gathered);

  // Of all the blocks that it solved.
  format::Counts counts() const;

 private:
  void add_ended_games(Mask key, Word* won);
  void count(Mask key, const Word* lost);
  Word* words(size_t block) { return memory_[block * memory_.size() / 3].lane; }

  const BlockProgram& program_;
  std::vector<Lanes> memory_;  // three blocks: won, and two for scratch
  std::array<std::vector<Successor>, format::kMaxSymmetries> by_symmetry_;
  std::vector<Successor> successors_;
  // With room for the spare positions of a very small block.
  std::array<uint64_t, format::kMaxCells + kMaxVectorBits + 1> losses_{}, keys_by_dots_{};
};

}  // namespace crossdot
