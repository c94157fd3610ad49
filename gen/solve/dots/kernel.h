// The loops over a block's vectors, compiled once for each instruction set.
#pragma once

#include <span>
#include <string>

#include "solve/dots/schedule.h"

namespace crossdot {

// A finished block that some moves lead into.
struct Successor {
  const Word* lost;
  const std::vector<Pass>* passes;
  int symmetry = 0;   // whose frame it is stored in
  uint32_t gate = 0;  // that opens when it is finished; not the kernel's business
};

// Every block is block_words() long and aligned to 64 bytes.
struct Kernel {
  const char* name;
  int vector_bits;

  // Adds to `won` the positions with a move to a lost one. Successors come sorted by symmetry.
  void (*gather)(const Schedule&, std::span<const Successor> successors, Word* won, Word* scratch);

  // Adds to `won` the positions that contain none of `movable`, which is overwritten.
  void (*add_stuck)(const Schedule&, Word* movable, Word* won);

  // Settles the moves inside the block, and overwrites `won`. That needs no memory but its own, so
  // meanwhile it has the next block's successors fetched into the cache.
  void (*settle)(const Schedule&, Word* won, Word* lost, std::span<const Successor> upcoming);

  // Overwrites `from`.
  void (*reframe)(const Schedule&, const Reframe& reframe, Word* from, Word* to);

  // Adds `weight` to by_dots[n] for each lost position with n dots in the block cells.
  void (*count)(const Schedule&, const Word* lost, uint64_t weight, uint64_t* by_dots);
};

// Those that this processor can run, the fastest first.
std::vector<std::string> instruction_sets();

// The fastest if the name is empty.
const Kernel& find_kernel(const std::string& instruction_set);

}  // namespace crossdot
