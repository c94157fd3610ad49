// What a thread needs to work on the blocks of a dot game.
#pragma once

#include "plan/shard_plan.h"
#include "solve/dots/kernel.h"

namespace crossdot {

// What the threads of a run share.
struct BlockProgram {
  BlockProgram(const ShardPlan& plan, const std::string& instruction_set)
      : description(plan.description()),
        keys(plan.keys()),
        kernel(find_kernel(instruction_set)),
        moves(description, keys),
        schedule(moves, kernel.vector_bits),
        memory(description),
        words(block_words(description.block_cells)) {}

  const format::Description& description;
  const KeySpace& keys;
  const Kernel& kernel;
  BlockMoves moves;
  Schedule schedule;
  BlockMemory memory;
  size_t words;  // of a set of positions
};

// Sets of the positions of a block, aligned for the kernel. They start empty.
class Space {
 public:
  explicit Space(const BlockProgram& program, size_t sets = 1)
      : lanes_(sets * program.words / kMaxLanes) {}

  operator Word*() { return lanes_.front().lane; }
  operator const Word*() const { return lanes_.front().lane; }

  uint8_t* bytes() {
    static_assert(std::endian::native == std::endian::little, "a block's words are its bytes");
    return reinterpret_cast<uint8_t*>(lanes_.data());
  }

 private:
  std::vector<Lanes> lanes_;
};

class Workbench {
 public:
  explicit Workbench(const BlockProgram& shared);

  void clear(Word* set) const { std::fill_n(set, program.words, 0); }
  void copy(const Word* from, Word* to) const { std::copy_n(from, program.words, to); }

  // Adds to `won` the positions with a move into one of these sets.
  void gather(std::span<const Successor> successors, Word* won) {
    program.kernel.gather(program.schedule, successors, won, sum_);
  }

  void reorder(const Reordering& steps, const Word* from, Plane from_plane, Word* to,
               Plane to_plane = {}) {
    program.kernel.reorder(program.schedule, steps, from, from_plane, scratch_, to, to_plane);
  }

  // These add to a set the positions with no move, and the spare ones of a very small block.
  void add_stuck(Mask key, Word* set);
  void add_spare(Word* set) const;

  // Counts a block's positions: the lost ones, and if it has numbers, those with each.
  void count(Mask key, const Word* lost, std::span<const uint64_t> by_number = {});
  format::Counts counts() const;

  const BlockProgram& program;

 private:
  // With room for the spare positions.
  using ByDots = std::array<uint64_t, kMaxCells + kMaxVectorBits + 1>;

  Space sum_, scratch_;  // the first is all zero between uses
  ByDots keys_{}, losses_{}, by_number_{};
};

// The distances or Grundy values of a block, from the planes of its successors. See docs/solver.md.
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
  NumberBlock facts_of(Mask key) const;
  void add_reaches(const Word* planes, std::span<const uint32_t> moves);

  Workbench& bench_;
  const BlockProgram& program_;
  Space real_, none_, lost_, rows_, turned_, bytes_;
  std::vector<Reach> reaches_;
  int planes_ = 0, used_planes_ = 0;  // of the block that was solved last
};

}  // namespace crossdot
