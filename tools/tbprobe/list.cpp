#include "tbprobe/list.h"

#include <algorithm>

#include "format/mnk_value.h"

namespace crossdot {
namespace {

// Visits the masks of `width` bits with `count` set, ascending.
template <class Visit>
void for_each_combination(int width, int count, Visit visit) {
  const Mask first = low_bits(count);
  const Mask last = count == 0 ? 0 : first << (width - count);
  for (Mask mask = first;; mask = next_combination(mask)) {
    visit(mask);
    if (mask == last) return;
  }
}

// Works in slots, the order of cells in the file, and turns to cells only for what it lists.
class Lister {
 public:
  Lister(const Table& table, crossdot_outcome outcome, std::optional<int> dots,
         const std::function<void(uint64_t)>& visit)
      : table_(table), info_(table.info()), outcome_(outcome), dots_(dots), visit_(visit) {
    for (const Permutation& symmetry : table.game().symmetries) {
      Image image{Permutation(info_.cells), Permutation(info_.cells)};
      for (int cell = 0; cell < info_.cells; ++cell) {
        image.cells[info_.slots[cell]] = symmetry[cell];
        image.slots[info_.slots[cell]] = info_.slots[symmetry[cell]];
      }
      symmetries_.push_back(std::move(image));
    }
  }

  void run() {
    const int key_cells = info_.cells - info_.block_cells;
    const int fewest = dots_ ? std::max(0, *dots_ - info_.block_cells) : 0;
    const int most = std::min(key_cells, dots_.value_or(key_cells));
    for (int count = fewest; count <= most; ++count) {
      for_each_combination(key_cells, count, [&](Mask key) { list_block(key); });
    }
  }

 private:
  // Where a symmetry takes each slot.
  struct Image {
    Permutation cells, slots;
  };

  // One symmetry for each block that this one stands for, or none if it is not stored.
  std::vector<const Image*> copies_of(Mask outer) const {
    std::vector<const Image*> copies;
    std::vector<Mask> seen;
    for (const Image& symmetry : symmetries_) {
      const Mask image = permute(symmetry.slots, outer);
      if (image < outer) return {};
      if (std::find(seen.begin(), seen.end(), image) != seen.end()) continue;
      seen.push_back(image);
      copies.push_back(&symmetry);
    }
    return copies;
  }

  void list_block(Mask key) {
    const Mask outer = key << info_.block_cells;
    const std::vector<const Image*> copies = copies_of(outer);
    if (copies.empty()) return;
    const bool mnk = info_.family == CROSSDOT_FAMILY_MNK;
    block_.resize(mnk ? format::mnk_block_size(std::popcount(key))
                      : (bit(info_.block_cells) + 7) / 8);
    size_t size = 0;
    table_.check(crossdot_read_block(table_.handle(), key, block_.data(), block_.size(), &size));
    if (mnk) {
      list_marks(key, copies);
    } else {
      list_dots(outer, copies);
    }
  }

  void list_dots(Mask outer, const std::vector<const Image*>& copies) const {
    const auto list = [&](Mask index) {
      const bool lost = (block_[index / 8] >> index % 8 & 1) != 0;
      if (outcome_ != (lost ? CROSSDOT_LOSS : CROSSDOT_WIN)) return;
      for (const Image* copy : copies) visit_(permute(copy->cells, outer | index));
    };
    if (dots_) {
      for_each_combination(info_.block_cells, *dots_ - std::popcount(outer), list);
    } else {
      for (Mask index = 0; index < bit(info_.block_cells); ++index) list(index);
    }
  }

  // The block has a byte for each choice of X among the marks, in ascending order.
  void list_marks(Mask marks, const std::vector<const Image*>& copies) const {
    Permutation marked;
    for_each_bit(marks, [&](int slot) { marked.push_back(static_cast<uint8_t>(slot)); });
    const int count = std::popcount(marks);
    auto value = block_.begin();
    for_each_combination(count, format::x_marks(count), [&](Mask choice) {
      if (format::mnk_outcome(*value++) != outcome_) return;
      const Mask x = permute(marked, choice);
      for (const Image* copy : copies) {
        visit_(permute(copy->cells, x) | permute(copy->cells, marks ^ x) << 32);
      }
    });
  }

  const Table& table_;
  const crossdot_info& info_;
  crossdot_outcome outcome_;
  std::optional<int> dots_;
  const std::function<void(uint64_t)>& visit_;
  std::vector<Image> symmetries_;
  format::Bytes block_;
};

}  // namespace

void list_positions(const Table& table, crossdot_outcome outcome, std::optional<int> dots,
                    const std::function<void(uint64_t)>& visit) {
  if (count_positions(table, outcome, dots) != 0) Lister(table, outcome, dots, visit).run();
}

uint64_t count_positions(const Table& table, crossdot_outcome outcome, std::optional<int> dots) {
  const crossdot_info& info = table.info();
  if (dots && *dots > info.cells) return 0;
  if (outcome == CROSSDOT_WIN) return dots ? info.wins_by_dots[*dots] : info.wins;
  if (outcome == CROSSDOT_LOSS) return dots ? info.losses_by_dots[*dots] : info.losses;
  return dots ? info.draws_by_dots[*dots] : info.draws;
}

}  // namespace crossdot
