#include "solver/dots/block_solver.h"

#include <algorithm>

#include "format/binomial.h"

namespace crossdot {

BlockProgram::BlockProgram(const TableWriter& writer, const std::string& instruction_set)
    : description(writer.description()),
      keys(writer.plan().keys()),
      kernel(find_kernel(instruction_set)),
      moves(description, keys),
      schedule(moves, kernel.vector_bits) {}

BlockSolver::BlockSolver(const BlockProgram& program)
    : program_(program), memory_(3 * block_words(program.moves.block_cells) / kMaxLanes) {}

void BlockSolver::gather(Mask key, std::span<const uint32_t> moves, const ShardBlocks& from,
                         Word* won) {
  const KeySpace::Images images = program_.keys.images(key);
  for (const uint32_t index : moves) {
    const OuterMove& move = program_.moves.outer[index];
    if (!contains(key, move.key_part)) continue;
    const auto [stored, symmetry] = program_.keys.canonical(images, move.images);
    by_symmetry_[symmetry].push_back(
        {from.block(stored), &program_.schedule.passes[symmetry][index], symmetry});
  }
  successors_.clear();
  for (std::vector<Successor>& some : by_symmetry_) {
    successors_.insert(successors_.end(), some.begin(), some.end());
    some.clear();
  }
  program_.kernel.gather(program_.schedule, successors_, won, words(1));
}

Word* BlockSolver::solve(Mask key, std::span<const uint32_t> moves, const ShardBlocks& shard,
                         bool gathered) {
  const size_t size = block_words(program_.moves.block_cells);
  Word* won = words(0);
  Word* lost = shard.block(key);
  if (gathered) {
    std::copy_n(lost, size, won);
  } else {
    std::fill_n(won, size, 0);
  }
  gather(key, moves, shard, won);
  if (program_.description.normal_play == 0) add_ended_games(key, won);
  for (Mask spare = bit(program_.moves.block_cells); spare < bit(kMaxVectorBits); ++spare) {
    won[spare >> kWordBits] |= Word{1} << (spare & low_bits(kWordBits));
  }
  program_.kernel.settle(program_.schedule, won, lost);
  count(key, lost);
  return lost;
}

// In misère play a position with no move is won.
void BlockSolver::add_ended_games(Mask key, Word* won) {
  const std::vector<OuterMove>& outer = program_.moves.outer;
  const bool all_can_move = std::any_of(outer.begin(), outer.end(), [&](const OuterMove& move) {
    return contains(key, move.key_part) && move.inner_parts.front() == 0;
  });
  if (all_can_move) return;

  Word* movable = words(2);
  std::fill_n(movable, block_words(program_.moves.block_cells), 0);
  const auto add = [&](const std::vector<uint32_t>& parts) {
    for (const uint32_t part : parts)
      movable[part >> kWordBits] |= Word{1} << (part & low_bits(kWordBits));
  };
  add(program_.moves.inner);
  for (const OuterMove& move : outer) {
    if (contains(key, move.key_part)) add(move.inner_parts);
  }
  program_.kernel.add_stuck(program_.schedule, movable, won);
}

void BlockSolver::count(Mask key, const Word* lost) {
  const int weight = program_.keys.weight(key), dots = std::popcount(key);
  program_.kernel.count(program_.schedule, lost, weight, &losses_[dots]);
  keys_by_dots_[dots] += weight;
}

format::Counts BlockSolver::counts() const {
  const format::Description& d = program_.description;
  format::Counts counts(d.cells());
  for (int outside = 0; outside <= d.key_bits(); ++outside) {
    for (int inside = 0; inside <= d.block_cells; ++inside) {
      counts.wins[outside + inside] +=
          keys_by_dots_[outside] * format::binomial(d.block_cells, inside);
    }
  }
  for (int dots = 0; dots <= d.cells(); ++dots) {
    counts.losses[dots] = losses_[dots];
    counts.wins[dots] -= losses_[dots];
  }
  return counts;
}

}  // namespace crossdot
