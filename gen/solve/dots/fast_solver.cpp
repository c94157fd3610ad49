// The bit-parallel solver. It solves a shard page by page, and each block from its successors.
#include <algorithm>
#include <atomic>
#include <numeric>

#include "plan/effort.h"
#include "solve/dots/kernel.h"
#include "solve/dots/shard_blocks.h"
#include "solve/parallel.h"
#include "solve/shard_solver.h"

namespace crossdot {
namespace {

void add_position(Word* block, Mask index) {
  block[index >> kWordBits] |= Word{1} << (index & low_bits(kWordBits));
}

// What the block solvers of a run share.
struct BlockProgram {
  BlockProgram(const TableWriter& table, const std::string& instruction_set)
      : writer(table),
        description(writer.description()),
        keys(writer.plan().keys()),
        kernel(find_kernel(instruction_set)),
        moves(description, keys),
        schedule(moves, kernel.vector_bits) {}

  const TableWriter& writer;
  const format::Description& description;
  const KeySpace& keys;
  const Kernel& kernel;
  BlockMoves moves;
  Schedule schedule;
};

// One for each thread.
class alignas(64) BlockSolver {
 public:
  explicit BlockSolver(const BlockProgram& program)
      : program_(program),
        words_(block_words(program.moves.block_cells)),
        spaces_(kSpaces * words_ / kMaxLanes),
        reader_(program.writer.container()),
        legal_(program.moves.outer.size() + 1) {}

  // Adds to each block of a page the positions that win by one of these outer moves, all of which
  // lead into `from`.
  void gather_page(const StoredPage& page, const ShardBlocks& shard,
                   std::span<const uint32_t> moves, const ShardBlocks& from) {
    for (const Mask key : shard.keys(page)) {
      find_successors(key, moves, from, successors_);
      program_.kernel.gather(program_.schedule, successors_, shard.block(key), space(kFrame));
    }
  }

  // The moves are those that stay in the shard. If there are others, they must have been
  // `gathered`. Inside a page a move only makes the key smaller, and so does a symmetry: ascending
  // order will do.
  void solve_page(const StoredPage& page, const ShardBlocks& shard, std::span<const uint32_t> moves,
                  bool gathered, BlockSink& out) {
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
      kernel.reframe(schedule, schedule.to_file, space(kLost), space(kWon));
      out.add(keys[i], file_bytes(kWon));
    }
  }

  // Reads a page of a finished shard from the file.
  void load_page(const StoredPage& page, const ShardBlocks& shard) {
    const format::DirectoryEntry entry{program_.writer.page_offset(page.number), page.blocks};
    reader_.read_page(page.number, entry, [&](Mask key, format::ByteView frame) {
      std::fill_n(space(kLost), kMaxLanes, 0);  // the spare positions, if there are any
      reader_.decode(frame, file_bytes(kLost));
      program_.kernel.reframe(program_.schedule, program_.schedule.from_file, space(kLost),
                              shard.block(key));
    });
  }

  // Of all the blocks that it solved.
  format::Counts counts() const {
    const format::Description& d = program_.description;
    format::Counts counts(d.cells());
    for (int outside = 0; outside <= d.key_bits(); ++outside) {
      for (int inside = 0; inside <= d.block_cells; ++inside) {
        counts.wins[outside + inside] += keys_by_dots_[outside] * binomial(d.block_cells, inside);
      }
    }
    for (int dots = 0; dots <= d.cells(); ++dots) {
      counts.losses[dots] = losses_[dots];
      counts.wins[dots] -= losses_[dots];
    }
    return counts;
  }

 private:
  // Blocks of working space. kFrame is all zero between uses.
  enum Space { kWon, kLost, kFrame, kSpaces };

  Word* space(Space which) { return spaces_[which * spaces_.size() / kSpaces].lane; }

  std::span<uint8_t> file_bytes(Space which) {
    static_assert(std::endian::native == std::endian::little, "a block's words are its bytes");
    return {reinterpret_cast<uint8_t*>(space(which)), program_.description.max_block_bytes()};
  }

  // Without branches on the key, which no processor can predict.
  void find_successors(Mask key, std::span<const uint32_t> moves, const ShardBlocks& from,
                       std::vector<Successor>& found) {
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
      unsorted_.push_back(
          {from.block(stored), &program_.schedule.passes[symmetry][index], symmetry});
      ++place[symmetry];
    }
    std::exclusive_scan(place.begin(), place.end(), place.begin(), size_t{0});
    found.resize(legal);
    for (const Successor& successor : unsorted_) found[place[successor.symmetry]++] = successor;
  }

  // Marks as won the spare positions of a very small block and, in misère play, those with no move.
  void add_ended_games(Mask key) {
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

  void count(Mask key) {
    const int weight = program_.keys.weight(key), dots = std::popcount(key);
    program_.kernel.count(program_.schedule, space(kLost), weight, &losses_[dots]);
    keys_by_dots_[dots] += weight;
  }

  const BlockProgram& program_;
  size_t words_;
  std::vector<Lanes> spaces_;
  reader::BlockReader reader_;
  std::vector<uint32_t> legal_;
  std::vector<Successor> unsorted_, successors_, upcoming_;
  // With room for the spare positions of a very small block.
  std::array<uint64_t, format::kMaxCells + kMaxVectorBits + 1> losses_{}, keys_by_dots_{};
};

// The pages in groups of one popcount. A page needs those of the earlier groups.
std::vector<std::span<const StoredPage>> levels_of(std::span<const StoredPage> pages) {
  std::vector<std::span<const StoredPage>> levels;
  while (!pages.empty()) {
    const auto end = std::find_if(pages.begin(), pages.end(), [&](const StoredPage& page) {
      return std::popcount(page.number) != std::popcount(pages[0].number);
    });
    levels.emplace_back(pages.begin(), end);
    pages = {end, pages.end()};
  }
  return levels;
}

}  // namespace

format::Counts solve_dots_fast(const ShardJob& job, PageTarget& out) {
  const int threads = job.settings.threads;
  const BlockProgram program(job.writer, job.settings.instruction_set);
  std::vector<BlockSolver> solvers;
  solvers.reserve(threads);
  for (int thread = 0; thread < threads; ++thread) solvers.emplace_back(program);
  ShardBlocks blocks(job.writer);
  blocks.assign(job.shard);
  auto targets = moves_by_target(job.writer.plan(), program.moves, job.shard);
  const std::vector<uint32_t> own_moves = std::move(targets.extract(job.shard).mapped());

  double total_effort = 0;
  for (const StoredPage& page : blocks.pages()) {
    total_effort += page.blocks.count() * block_effort(static_cast<double>(targets.size()));
  }
  std::atomic<double> effort = 0;
  const auto advance = [&](const StoredPage& page, double each) {
    job.progress((effort += page.blocks.count() * each) / total_effort);
  };

  // First what the moves into other shards win, loading those one at a time.
  if (!targets.empty()) {
    ShardBlocks other(job.writer);
    for (const auto& target : targets) {
      other.assign(target.first);
      parallel_for(threads, other.pages().size(), [&](size_t index, int thread) {
        solvers[thread].load_page(other.pages()[index], other);
      });
      parallel_for(threads, blocks.pages().size(), [&](size_t index, int thread) {
        solvers[thread].gather_page(blocks.pages()[index], blocks, target.second, other);
        advance(blocks.pages()[index], kLoadEffort);
      });
    }
  }

  for (const std::span<const StoredPage> level : levels_of(blocks.pages())) {
    out.build(level, [&](const StoredPage& page, int thread, BlockSink& sink) {
      solvers[thread].solve_page(page, blocks, own_moves, !targets.empty(), sink);
      advance(page, 1);
    });
  }
  format::Counts counts(program.description.cells());
  for (const BlockSolver& solver : solvers) counts += solver.counts();
  return counts;
}

}  // namespace crossdot
