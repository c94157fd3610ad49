// Each stored block is worked out again from the stored values of its successors, and compared.
#include <algorithm>
#include <map>

#include "system/machine.h"
#include "tbverify/decoded_blocks.h"
#include "tbverify/stored_blocks.h"
#include "tbverify/verify.h"

namespace crossdot::verify {
namespace {

// A thread takes this many keys at a time. Neighbours have their successors near each other in the
// file, which suits the system's cache.
constexpr uint64_t kKeysPerTask = 64;

void count_block(const format::Description& d, Mask key, int weight, const Block& block,
                 Tally& tally) {
  const auto counts = std::span(tally.counts).subspan(std::popcount(key));
  for (int dots = 0; dots <= d.block_cells; ++dots)
    counts[dots][CROSSDOT_WIN] += weight * binomial(d.block_cells, dots);
  for (int number = 0; number < std::ssize(block); ++number) {
    const std::vector<uint64_t> found = count_by_dots(block[number], d.block_cells);
    const crossdot_outcome outcome = numbered_value(d.value, d.normal_play != 0, number).outcome;
    for (int dots = 0; dots <= d.block_cells; ++dots) {
      tally.by_value[number] += weight * found[dots];
      counts[dots][outcome] += weight * found[dots];
      counts[dots][CROSSDOT_WIN] -= weight * found[dots];
    }
  }
  ++tally.blocks;
}

class DotChecker {
 public:
  DotChecker(const Table& table, const StoredBlocks& blocks)
      : decoded_(table, available_memory() / 2),
        table_(table),
        d_(table.description()),
        blocks_(blocks),
        all_(all_positions(d_.block_cells)),
        none_(no_positions(d_.block_cells)) {
    std::map<Mask, std::vector<Mask>> moves;
    for (const Mask cells : d_.masks) {
      const Mask move = blocks_.slots_of(cells);
      moves[move >> d_.block_cells].push_back(move & low_bits(d_.block_cells));
    }
    moves_.assign(moves.begin(), moves.end());
  }

  // A block that is its own image holds some positions twice. Both copies are checked here, so
  // they cannot differ.
  std::shared_ptr<const Block> check(Mask key) {
    std::shared_ptr<const Block> block = decoded_.get(key);
    std::vector<Successor> successors;
    for (const auto& [outer, inner_parts] : moves_) {
      if (!contains(key, outer)) continue;
      const StoredBlocks::StandIn stored = blocks_.stand_in(key ^ outer);
      successors.push_back(
          {outer != 0 ? decoded_.get(stored.key) : block, stored.symmetry, &inner_parts});
    }
    std::ranges::sort(successors, {}, &Successor::symmetry);
    compare(key, *block, expected(successors));
    return block;
  }

 private:
  // A block that some moves lead into. It is stored as its image under a symmetry.
  struct Successor {
    std::shared_ptr<const Block> block;
    size_t symmetry;
    const std::vector<Mask>* inner_parts;
  };

  Value value(int number) const { return numbered_value(d_.value, d_.normal_play != 0, number); }

  // The positions with a move to one that has this number. The moves are made in a successor's
  // image, and what they find is turned back once for each symmetry.
  PositionSet reaching(std::span<const Successor> successors, int number) const {
    PositionSet found = none_, image;
    for (const Successor& successor : successors) {
      const Permutation& symmetry = blocks_.symmetries()[successor.symmetry];
      if (const PositionSet& after = (*successor.block)[number]; !after.empty()) {
        image.resize(none_.size());
        for (const Mask inner : *successor.inner_parts)
          add_predecessors(image, after, permute(symmetry, inner));
      }
      if (image.empty() ||
          (&successor != &successors.back() && (&successor + 1)->symmetry == successor.symmetry))
        continue;
      take_preimage(image, std::span(symmetry).first(d_.block_cells));
      add_predecessors(found, image, 0);
      image.clear();
    }
    return found;
  }

  PositionSet with_any_move(std::span<const Successor> successors) const {
    const auto frees_all = [](const Successor& successor) {
      return std::ranges::count(*successor.inner_parts, 0) != 0;
    };
    if (std::ranges::any_of(successors, frees_all)) return all_;
    PositionSet movable = none_;
    for (const Successor& successor : successors) {
      for (const Mask inner : *successor.inner_parts) add_predecessors(movable, all_, inner);
    }
    return movable;
  }

  // The positions that each number is right for, given what is stored for their successors.
  Block expected(std::span<const Successor> successors) const {
    const int numbers = d_.value == ValueKind::outcome ? 1 : d_.cells() + 1;
    Block right(numbers + 1);
    PositionSet open = all_;
    // Of the positions that are still open, those in the set, or those outside it, get a number.
    const auto give = [&](int number, const PositionSet& set, bool inside) {
      right[number].resize(open.size());
      const uint64_t flip = inside ? 0 : ~uint64_t{0};
      uint64_t *given = right[number].data(), *left = open.data();
      for (size_t w = 0, size = open.size(); w < size; ++w) {
        given[w] |= left[w] & (set[w] ^ flip);
        left[w] &= ~(set[w] ^ flip);
      }
    };
    give(d_.value == ValueKind::distance || d_.normal_play != 0 ? 0 : 1, with_any_move(successors),
         false);
    const auto is_open = [&] { return open != none_; };
    if (d_.value != ValueKind::distance) {
      for (int number = 0; number < numbers && is_open(); ++number)
        give(number, reaching(successors, number), false);
    } else {
      const int first_loss = d_.normal_play != 0 ? 0 : 1;
      for (int lost = first_loss; lost < numbers && is_open(); lost += 2)
        give(lost + 1, reaching(successors, lost), true);
      for (int won = numbers - 1; won >= 0 && is_open(); --won) {
        if (won % 2 != first_loss) give(won + 1, reaching(successors, won), true);
      }
    }
    give(numbers, all_, true);
    return right;
  }

  // Names the lowest wrong position, whose successors in the block are right.
  void compare(Mask key, const Block& stored, const Block& right) const {
    Mask index = UINT64_MAX;
    for (size_t number = 0; number < stored.size(); ++number) {
      const PositionSet& one = stored[number].empty() ? none_ : stored[number];
      const PositionSet& other = right[number].empty() ? none_ : right[number];
      if (one == other) continue;
      const size_t w = std::ranges::mismatch(one, other).in1 - one.begin();
      index = std::min<Mask>(index, 64 * w + std::countr_zero(one[w] ^ other[w]));
    }
    if (index == UINT64_MAX) return;
    const auto value_in = [&](const Block& block) {
      const auto has_it = [&](const PositionSet& set) {
        return !set.empty() && has_position(set, index);
      };
      return value(static_cast<int>(std::ranges::find_if(block, has_it) - block.begin()));
    };
    fail_dot_value(table_, blocks_.cells_of(key << d_.block_cells | index), value_in(stored),
                   value_in(right));
  }

  DecodedBlocks decoded_;
  const Table& table_;
  const format::Description& d_;
  const StoredBlocks& blocks_;
  PositionSet all_, none_;
  std::vector<std::pair<Mask, std::vector<Mask>>>
      moves_;  // a part of the key, and parts of the block cells
};

// The parts have about as many stored blocks each. Whatever the directory says, they have all keys.
Mask first_key(const Table& table, int part, int parts) {
  const format::Description& d = table.description();
  if (part == 0 || part == parts) return part == 0 ? 0 : bit(d.key_bits());
  const double wanted = static_cast<double>(table.info().blocks) * part / parts;
  uint64_t page = 0;
  for (double before = 0; page < d.pages() && before < wanted; ++page)
    before += table.file().directory_entry(page).stored.count();
  return page << d.page_cells;
}

// A move clears bits, and a stored key is the smallest of its images, so in ascending order every
// position comes after its successors.
Tally tally_blocks(const Table& table, const StoredBlocks& blocks, Part part, ProgressBar& bar,
                   const std::function<std::shared_ptr<const Block>(Mask key)>& block_of) {
  const Mask first = first_key(table, part.index, part.count),
             end = first_key(table, part.index + 1, part.count);
  Tally total;
  std::mutex mutex;
  check_each((end - first + kKeysPerTask - 1) / kKeysPerTask, [&](uint64_t task) {
    Tally tally;
    const Mask from = first + task * kKeysPerTask;
    for (Mask key = from; key < std::min(end, from + kKeysPerTask); ++key) {
      if (const int weight = blocks.weight(key))
        count_block(table.description(), key, weight, *block_of(key), tally);
    }
    if (tally.blocks == 0) return;
    const std::lock_guard lock(mutex);
    total += tally;
    bar.update(static_cast<double>(total.blocks) * part.count /
               static_cast<double>(table.info().blocks));
  });
  return total;
}

}  // namespace

Tally check_dot_values(const Table& table, Part part, ProgressBar& bar) {
  const StoredBlocks blocks(table);
  DotChecker checker(table, blocks);
  return tally_blocks(table, blocks, part, bar, [&](Mask key) { return checker.check(key); });
}

Tally count_dot_values(const Table& table) {
  ProgressBar bar("Counting");
  return tally_blocks(table, StoredBlocks(table), {}, bar, [&](Mask key) {
    return std::make_shared<const Block>(decode_block(table, key));
  });
}

}  // namespace crossdot::verify
