#include "solver/dots/block_solver.h"

#include <algorithm>
#include <numeric>

#include "format/binomial.h"

namespace crossdot {

namespace {

void add_position(Word* block, Mask index) {
  block[index >> kWordBits] |= Word{1} << (index & low_bits(kWordBits));
}

}  // namespace

BlockProgram::BlockProgram(const TableWriter& table, const std::string& instruction_set)
    : writer(table),
      description(writer.description()),
      keys(writer.plan().keys()),
      kernel(find_kernel(instruction_set)),
      moves(description, keys),
      schedule(moves, kernel.vector_bits) {}

BlockSolver::BlockSolver(const BlockProgram& program)
    : program_(program),
      words_(block_words(program.moves.block_cells)),
      spaces_(kSpaces * words_ / kMaxLanes),
      reader_(program.writer.container()),
      legal_(program.moves.outer.size() + 1) {}

void BlockSolver::gather_page(const StoredPage& page, const ShardBlocks& shard,
                              std::span<const uint32_t> moves, const ShardBlocks& from) {
  for (const Mask key : shard.keys(page)) {
    find_successors(key, moves, from, successors_);
    program_.kernel.gather(program_.schedule, successors_, shard.block(key), space(kFrame));
  }
}

// Inside a page a move only makes the key smaller, and so does a symmetry: ascending order will do.
void BlockSolver::solve_page(const StoredPage& page, const ShardBlocks& shard,
                             std::span<const uint32_t> moves, bool gathered,
                             const BlockVisitor& solved) {
  const Kernel& kernel = program_.kernel;
  const Schedule& schedule = program_.schedule;
  const std::vector<Mask> keys = shard.keys(page);
  find_successors(keys.front(), moves, shard, upcoming_);
  for (size_t i = 0; i < keys.size(); ++i) {
    std::swap(successors_, upcoming_);
    upcoming_.clear();
    if (i + 1 < keys.size()) find_successors(keys[i + 1], moves, shard, upcoming_);

    Word* block = shard.block(keys[i]);
    if (gathered) {
      std::copy_n(block, words_, space(kWon));
    } else {
      std::fill_n(space(kWon), words_, 0);
    }
    kernel.gather(schedule, successors_, space(kWon), space(kFrame));
    add_ended_games(keys[i]);
    kernel.settle(schedule, space(kWon), space(kLost), upcoming_);
    std::copy_n(space(kLost), words_, block);
    count(keys[i]);
    if (!solved) continue;
    kernel.reframe(schedule, schedule.to_file, space(kLost), space(kWon));
    solved(keys[i], file_bytes(kWon));
  }
}

void BlockSolver::load_page(const StoredPage& page, const ShardBlocks& shard) {
  const format::DirectoryEntry entry{program_.writer.page_offset(page.number), page.blocks};
  reader_.read_page(page.number, entry, [&](Mask key, format::ByteView frame) {
    std::fill_n(space(kLost), kMaxLanes, 0);  // the spare positions, if there are any
    reader_.decode(frame, file_bytes(kLost));
    program_.kernel.reframe(program_.schedule, program_.schedule.from_file, space(kLost),
                            shard.block(key));
  });
}

std::span<uint8_t> BlockSolver::file_bytes(Space which) {
  static_assert(std::endian::native == std::endian::little, "a block's words are its bytes");
  return {reinterpret_cast<uint8_t*>(space(which)), program_.description.max_block_bytes()};
}

// Without branches on the key, which no processor can predict.
void BlockSolver::find_successors(Mask key, std::span<const uint32_t> moves,
                                  const ShardBlocks& from, std::vector<Successor>& found) {
  const OuterMove* outer = program_.moves.outer.data();
  size_t legal = 0;
  for (const uint32_t index : moves) {
    legal_[legal] = index;
    legal += contains(key, outer[index].key_part) ? 1 : 0;
  }

  const KeySpace::Images images = program_.keys.images(key);
  std::array<size_t, format::kMaxSymmetries> place{};
  unsorted_.clear();
  for (const uint32_t index : std::span(legal_).first(legal)) {
    const auto [stored, symmetry] = program_.keys.canonical(images, outer[index].images);
    unsorted_.push_back({from.block(stored), &program_.schedule.passes[symmetry][index], symmetry});
    ++place[symmetry];
  }
  std::exclusive_scan(place.begin(), place.end(), place.begin(), size_t{0});
  found.resize(legal);
  for (const Successor& successor : unsorted_) found[place[successor.symmetry]++] = successor;
}

// Marks as won the spare positions of a very small block and, in misère play, those with no move.
void BlockSolver::add_ended_games(Mask key) {
  for (Mask spare = bit(program_.moves.block_cells); spare < bit(kMaxVectorBits); ++spare) {
    add_position(space(kWon), spare);
  }
  const std::vector<OuterMove>& outer = program_.moves.outer;
  const auto frees_all = [&](const OuterMove& move) {
    return contains(key, move.key_part) && move.inner_parts.front() == 0;
  };
  if (program_.description.normal_play != 0 || std::any_of(outer.begin(), outer.end(), frees_all))
    return;

  Word* movable = space(kLost);
  std::fill_n(movable, words_, 0);
  for (const uint32_t move : program_.moves.inner) add_position(movable, move);
  for (const OuterMove& move : outer) {
    if (!contains(key, move.key_part)) continue;
    for (const uint32_t part : move.inner_parts) add_position(movable, part);
  }
  program_.kernel.add_stuck(program_.schedule, movable, space(kWon));
}

void BlockSolver::count(Mask key) {
  const int weight = program_.keys.weight(key), dots = std::popcount(key);
  program_.kernel.count(program_.schedule, space(kLost), weight, &losses_[dots]);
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
