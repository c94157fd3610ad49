#include "solve/dots/solved_blocks.h"

#include "format/planes.h"
#include "solve/dots/kernel.h"

namespace crossdot {
namespace {

// Enough of them for the order of the cells. A schedule of all moves can be large.
BlockMoves without_moves(BlockMoves moves) {
  moves.inner.clear();
  moves.outer.clear();
  return moves;
}

// A block in memory is its planes, with its cells in the solver's order.
class SolvedBlocks : public reader::HeldBlocks {
 public:
  SolvedBlocks(const format::Description& description, const Settings& settings)
      : books_(unwritten_, description, {}),
        cache_(books_, 1),
        kernel_(find_kernel(settings.instruction_set)),
        moves_(without_moves({description, books_.plan().keys()})),
        schedule_(moves_, kernel_.vector_bits),
        memory_(description) {}

  format::Summary solve(const Settings& settings, const Progress& progress, PageTarget& out) {
    format::Summary summary;
    summary.counts = solve_dots_fast({books_, settings, 0, progress, cache_}, out);
    blocks_ = cache_.find(0);
    summary.blocks = blocks_->size();
    summary.decoded_bytes = summary.blocks * books_.description().max_block_bytes();
    return summary;
  }

  uint8_t byte(reader::Location at) const override {
    const Mask index = permute(moves_.order, at.index);
    const int planes = memory_.planes(std::popcount(at.key)),
              lanes = 1 << (kernel_.vector_bits - kWordBits);
    const Word* word = blocks_->block(at.key) + (index >> kernel_.vector_bits) * planes * lanes +
                       (index >> kWordBits) % lanes;
    int number = 0;
    for (int plane = 0; plane < planes; ++plane, word += lanes)
      number |= static_cast<int>(*word >> (index & low_bits(kWordBits)) & 1) << plane;
    const format::Description& d = books_.description();
    return d.has_numbers()
               ? format::value_byte(numbered_value(d.game.rules.value, d.game.rules.normal, number))
               : number << at.index % 8;
  }

  void read(uint64_t key, std::span<uint8_t> block) const override {
    const format::Description& d = books_.description();
    std::vector<Lanes> scratch(block_words(d.block_cells) / kMaxLanes), reframed(scratch);
    format::Bytes planes;
    const int count = memory_.planes(std::popcount(key));
    for (int i = 0; i < count; ++i) {
      kernel_.reframe(schedule_, schedule_.to_file, blocks_->block(key), {i, count},
                      scratch[0].lane, reframed[0].lane, {});
      format::append(planes, {reinterpret_cast<uint8_t*>(reframed.data()), format::plane_bytes(d)});
    }
    if (d.has_numbers()) return format::expand_planes(d, planes, block);
    std::ranges::copy(planes, block.begin());
  }

 private:
  MemoryOutput unwritten_;
  TableWriter books_;
  ShardCache cache_;
  const Kernel& kernel_;
  BlockMoves moves_;
  Schedule schedule_;
  BlockMemory memory_;
  const ShardBlocks* blocks_ = nullptr;
};

}  // namespace

std::shared_ptr<const reader::Table> solve_and_hold(const format::Description& description,
                                                    const Settings& settings,
                                                    const Progress& progress, PageTarget& out) {
  auto blocks = std::make_unique<SolvedBlocks>(description, settings);
  format::Summary summary = blocks->solve(settings, progress, out);
  return std::make_shared<const reader::Table>(reader::TableFile(description, std::move(summary)),
                                               std::move(blocks));
}

}  // namespace crossdot
