#include "play/list.h"

#include <algorithm>
#include <cmath>

#include "values/stored.h"

namespace crossdot {
namespace {

// Works in slots, the order of cells in the file, and turns to cells only for what it lists.
class Lister {
 public:
  Lister(const reader::Table& table, crossdot_outcome outcome, std::optional<int> dots,
         const std::function<void(uint64_t)>& visit)
      : table_(table),
        d_(table.description()),
        outcome_(outcome),
        dots_(dots),
        visit_(visit),
        symmetries_(d_.slot_symmetries()),
        cells_(inverse(d_.slots)) {}

  void run() {
    const int fewest = dots_ ? std::max(0, *dots_ - d_.block_cells) : 0;
    const int most = std::min(d_.key_bits(), dots_.value_or(d_.key_bits()));
    for (int count = fewest; count <= most; ++count) {
      for_each_combination(d_.key_bits(), count, [&](Mask key) { list_block(key); });
    }
  }

 private:
  // From slots to cells: one map for each block that this one stands for.
  std::vector<Permutation> copies_of(Mask outer) const {
    std::vector<Permutation> copies;
    std::vector<Mask> seen;
    for (const Permutation& symmetry : symmetries_) {
      const Mask image = permute(symmetry, outer);
      if (std::find(seen.begin(), seen.end(), image) != seen.end()) continue;
      seen.push_back(image);
      for (uint8_t& slot : copies.emplace_back(symmetry)) slot = cells_[slot];
    }
    return copies;
  }

  bool has_outcome(size_t index) const {
    const uint8_t byte = block_[format::byte_of(d_.game.rules.value, index)];
    return format::value_in(d_.game.rules.value, byte, index).outcome == outcome_;
  }

  void list_block(Mask key) {
    if (!table_.is_stored(key)) return;
    const Mask outer = key << d_.block_cells;
    const std::vector<Permutation> copies = copies_of(outer);
    block_.resize(d_.block_bytes(key));
    table_.read_block(key, block_);
    if (d_.game.rules.family == Family::mnk) return list_marks(key, copies);

    const auto list = [&](Mask index) {
      if (!has_outcome(index)) return;
      for (const Permutation& copy : copies) visit_(permute(copy, outer | index));
    };
    if (dots_) return for_each_combination(d_.block_cells, *dots_ - std::popcount(key), list);
    for (Mask index = 0; index < bit(d_.block_cells); ++index) list(index);
  }

  // The block has a value for each choice of X among the marks, in ascending order.
  void list_marks(Mask marks, const std::vector<Permutation>& copies) const {
    const Permutation marked = bits_of(marks);
    const int count = std::popcount(marks);
    size_t index = 0;
    for_each_combination(count, format::x_share(count), [&](Mask choice) {
      if (!has_outcome(index++)) return;
      const Mask x = permute(marked, choice);
      for (const Permutation& copy : copies) {
        visit_(mnk_position(permute(copy, x), permute(copy, marks ^ x)));
      }
    });
  }

  const reader::Table& table_;
  const format::Description& d_;
  crossdot_outcome outcome_;
  std::optional<int> dots_;
  const std::function<void(uint64_t)>& visit_;
  std::vector<Permutation> symmetries_;
  Permutation cells_;
  format::Bytes block_;
};

// A compact table has no whole blocks, so each position is asked for.
void list_by_probes(const ValueSource& source, crossdot_outcome outcome, std::optional<int> dots,
                    const std::function<void(uint64_t)>& visit) {
  constexpr size_t kBatch = 1 << 16;
  constexpr double kMostWork = 0x1p40;  // positions to solve: some minutes
  const format::Description& d = source.table()->description();
  const int fewest = dots.value_or(0), most = dots.value_or(d.cells());
  double work = 0;
  for (int count = fewest; count <= std::min(most, d.solve_up_to); ++count) {
    work += std::ldexp(binomial(d.cells(), count), count);
  }
  if (work > kMostWork && subsets_of(d.game, d.game.start()).bytes() > SpotSolver::kDefaultBytes) {
    throw Failure(
        CROSSDOT_NOT_FULL,
        source.table()->name() +
            " is a compact table, and solving all of these positions would take too long");
  }

  std::vector<uint64_t> batch;
  const auto flush = [&] {
    const std::vector<Value> values = source.values(batch);
    for (size_t i = 0; i < batch.size(); ++i) {
      if (values[i].outcome == outcome) visit(batch[i]);
    }
    batch.clear();
  };
  for (int count = fewest; count <= most; ++count) {
    for_each_combination(d.cells(), count, [&](Mask position) {
      batch.push_back(position);
      if (batch.size() == kBatch) flush();
    });
  }
  flush();
}

}  // namespace

void list_positions(const ValueSource& source, crossdot_outcome outcome, std::optional<int> dots,
                    const std::function<void(uint64_t)>& visit) {
  if (!may_have(source, outcome, dots)) return;
  if (source.table()->description().is_compact())
    return list_by_probes(source, outcome, dots, visit);
  Lister(*source.table(), outcome, dots, visit).run();
}

bool may_have(const ValueSource& source, crossdot_outcome outcome, std::optional<int> dots) {
  if (dots && *dots > source.game().cells()) return false;
  if (source.table() == nullptr) return true;
  const crossdot_info& info = source.table()->info();
  if (outcome == CROSSDOT_WIN) return (dots ? info.wins_by_dots[*dots] : info.wins) != 0;
  if (outcome == CROSSDOT_LOSS) return (dots ? info.losses_by_dots[*dots] : info.losses) != 0;
  return (dots ? info.draws_by_dots[*dots] : info.draws) != 0;
}

}  // namespace crossdot
