// What a thread needs to work on the blocks of a dot game, whatever their kind of value.
#pragma once

#include "solve/dots/kernel.h"
#include "write/table_writer.h"

namespace crossdot {

// What the threads of a run share.
struct BlockProgram {
  BlockProgram(const TableWriter& writer, const std::string& instruction_set)
      : description(writer.description()),
        keys(writer.plan().keys()),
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
    program.kernel.gather(program.schedule, successors, won, frame_);
  }

  void reframe(const Reframe& steps, const Word* from, Plane from_plane, Word* to,
               Plane to_plane = {}) {
    program.kernel.reframe(program.schedule, steps, from, from_plane, scratch_, to, to_plane);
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

  Space frame_, scratch_;  // the first is all zero between uses
  ByDots keys_{}, losses_{}, by_number_{};
};

}  // namespace crossdot
