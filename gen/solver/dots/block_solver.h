// Solves blocks from their finished successors, a page at a time. One for each thread.
#pragma once

#include "solver/dots/kernel.h"
#include "solver/dots/shard_blocks.h"

namespace crossdot {

// What the block solvers of a run share.
struct BlockProgram {
  BlockProgram(const TableWriter& table, const std::string& instruction_set);

  const TableWriter& writer;
  const format::Description& description;
  const KeySpace& keys;
  const Kernel& kernel;
  BlockMoves moves;
  Schedule schedule;
};

// Is shown a block as the file has it.
using BlockVisitor = std::function<void(Mask key, format::ByteView block)>;

class alignas(64) BlockSolver {
 public:
  explicit BlockSolver(const BlockProgram& program);

  // Puts in each block of a page the positions that win by one of these outer moves, all of which
  // lead into `from`, beside those that it had.
  void gather_page(const StoredPage& page, const ShardBlocks& shard,
                   std::span<const uint32_t> moves, const ShardBlocks& from);

  // Solves and counts the blocks of a page. The moves are those that stay in the shard. If there
  // are others, they must have been `gathered`.
  void solve_page(const StoredPage& page, const ShardBlocks& shard, std::span<const uint32_t> moves,
                  bool gathered, const BlockVisitor& solved);

  // Reads a page of a finished shard from the file.
  void load_page(const StoredPage& page, const ShardBlocks& shard);

  // Of all the blocks that it solved.
  format::Counts counts() const;

 private:
  // Blocks of working space. kFrame is all zero between uses.
  enum Space { kWon, kLost, kFrame, kSpaces };

  Word* space(Space which) { return spaces_[which * spaces_.size() / kSpaces].lane; }
  std::span<uint8_t> file_bytes(Space which);
  void find_successors(Mask key, std::span<const uint32_t> moves, const ShardBlocks& from,
                       std::vector<Successor>& found);
  void add_ended_games(Mask key);
  void count(Mask key);

  const BlockProgram& program_;
  size_t words_;
  std::vector<Lanes> spaces_;
  reader::BlockReader reader_;
  std::vector<uint32_t> legal_;
  std::vector<Successor> unsorted_, successors_, upcoming_;
  // With room for the spare positions of a very small block.
  std::array<uint64_t, format::kMaxCells + kMaxVectorBits + 1> losses_{}, keys_by_dots_{};
};

}  // namespace crossdot
