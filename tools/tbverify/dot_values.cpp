// Each stored block is worked out again from the stored values of its successors, and compared.
#include <algorithm>
#include <map>

#include "tbverify/batch_cache.h"
#include "tbverify/verify.h"

namespace crossdot::verify {
namespace {

void count_block(const format::Description& d, Mask key, int weight, const Block& block,
                 Tally& tally) {
  const auto counts = std::span(tally.counts).subspan(std::popcount(key));
  for (int dots = 0; dots <= d.block_cells; ++dots)
    counts[dots][CROSSDOT_WIN] += weight * binomial(d.block_cells, dots);
  for (int number = 0; number < std::ssize(block); ++number) {
    const std::vector<uint64_t> found = count_by_dots(block[number], d.block_cells);
    const crossdot_outcome outcome =
        numbered_value(d.game.rules.value, d.game.rules.normal, number).outcome;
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
  DotChecker(const Table& table, const StoredBlocks& blocks, uint64_t cache_bytes)
      : cache_(table, blocks, cache_bytes),
        table_(table),
        d_(table.description()),
        blocks_(blocks),
        all_(all_positions(d_.block_cells)),
        none_(no_positions(d_.block_cells)) {
    std::map<Mask, std::vector<Mask>> moves;
    for (const Mask cells : d_.game.masks) {
      const Mask move = blocks_.slots_of(cells);
      moves[move >> d_.block_cells].push_back(move & low_bits(d_.block_cells));
    }
    for (auto& move : moves) std::ranges::sort(move.second);
    moves_.assign(moves.begin(), moves.end());
  }

  // A block that is its own image holds some positions twice. Both copies are checked here, so
  // they cannot differ.
  std::shared_ptr<const Batch> check(uint64_t number, std::span<const Mask> keys) {
    std::map<uint64_t, std::shared_ptr<const Batch>> at_hand{{number, cache_.get(number, number)}};
    const auto block_of = [&](Mask key) {
      std::shared_ptr<const Batch>& batch = at_hand[key >> batch_bits(d_)];
      if (!batch) batch = cache_.get(key >> batch_bits(d_), number);
      return &batch->block(key);
    };
    std::vector<std::vector<Successor>> successors(blocks_.symmetries().size());
    for (const Mask key : keys) {
      for (auto& some : successors) some.clear();
      for (const auto& [outer, inner_parts] : moves_) {
        if (!contains(key, outer)) continue;
        const StoredBlocks::StandIn stored = blocks_.stand_in(key ^ outer);
        successors[stored.symmetry].push_back({block_of(stored.key), inner_parts});
      }
      compare(key, *block_of(key), expected(successors));
    }
    return at_hand[number];
  }

 private:
  // A block that some moves lead into, and their parts in the block cells, ascending.
  struct Successor {
    const Block* block;
    std::span<const Mask> inner_parts;
  };
  // By the symmetry under which they are stored.
  using Successors = std::span<const std::vector<Successor>>;

  Value value(int number) const {
    return numbered_value(d_.game.rules.value, d_.game.rules.normal, number);
  }

  // The positions with a move to one that has this number. The moves are made in a successor's
  // image, and what they find is turned back once for each symmetry.
  PositionSet reaching(Successors successors, int number) const {
    PositionSet found = none_;
    std::vector<Successor> useful;
    std::vector<Words> whole;
    for (size_t g = 0; g < successors.size(); ++g) {
      const auto has_number = [&](const Successor& one) { return !(*one.block)[number].empty(); };
      useful.clear();
      std::ranges::copy_if(successors[g], std::back_inserter(useful), has_number);
      if (useful.empty()) continue;
      const Permutation& symmetry = blocks_.symmetries()[g];
      PositionSet image = none_;
      whole.clear();
      for (const auto& [block, inner_parts] : useful) {
        if (inner_parts[0] == 0) whole.push_back((*block)[number]);
      }
      add_all(image, whole);
      for (const auto& [block, inner_parts] : useful) {
        for (const Mask inner : inner_parts.subspan(inner_parts[0] == 0 ? 1 : 0))
          add_predecessors(image, (*block)[number], permute(symmetry, inner));
      }
      take_preimage(image, std::span(symmetry).first(d_.block_cells));
      add_predecessors(found, image, 0);
    }
    return found;
  }

  PositionSet with_any_move(Successors successors) const {
    PositionSet movable = none_;
    for (const auto& some : successors) {
      for (const Successor& successor : some) {
        if (successor.inner_parts[0] == 0) return all_;
      }
    }
    for (const auto& some : successors) {
      for (const Successor& successor : some) {
        for (const Mask inner : successor.inner_parts) add_predecessors(movable, all_, inner);
      }
    }
    return movable;
  }

  // The positions that each number is right for, given what is stored for their successors.
  std::vector<PositionSet> expected(Successors successors) const {
    const int numbers = d_.game.rules.value == ValueKind::outcome ? 1 : d_.cells() + 1;
    std::vector<PositionSet> right(numbers + 1);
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
    give(d_.game.rules.value == ValueKind::distance || d_.game.rules.normal ? 0 : 1,
         with_any_move(successors), false);
    const auto is_open = [&] { return open != none_; };
    if (d_.game.rules.value != ValueKind::distance) {
      for (int number = 0; number < numbers && is_open(); ++number)
        give(number, reaching(successors, number), false);
    } else {
      const int first_loss = d_.game.rules.normal ? 0 : 1;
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
  void compare(Mask key, const Block& stored, const std::vector<PositionSet>& right) const {
    Mask index = UINT64_MAX;
    for (size_t number = 0; number < stored.size(); ++number) {
      const Words one = stored[number].empty() ? none_ : stored[number];
      const Words other = right[number].empty() ? none_ : right[number];
      if (std::equal(one.data(), one.data() + one.size(), other.data())) continue;
      const size_t w = std::ranges::mismatch(one, other).in1 - one.begin();
      index = std::min<Mask>(index, 64 * w + std::countr_zero(one[w] ^ other[w]));
    }
    if (index == UINT64_MAX) return;
    const auto value_in = [&](const auto& block) {
      const auto has_it = [&](Words set) { return !set.empty() && has_position(set, index); };
      return value(static_cast<int>(std::ranges::find_if(block, has_it) - block.begin()));
    };
    fail_dot_value(table_, blocks_.cells_of(key << d_.block_cells | index), value_in(stored),
                   value_in(right));
  }

  BatchCache cache_;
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
using BatchOf = std::function<std::shared_ptr<const Batch>(uint64_t, std::span<const Mask> keys)>;
Tally tally_blocks(const Table& table, const StoredBlocks& blocks, Part part, ProgressBar& bar,
                   const BatchOf& batch_of) {
  const int bits = batch_bits(table.description());
  const uint64_t first = first_key(table, part.index, part.count) >> bits,
                 end = first_key(table, part.index + 1, part.count) >> bits;
  Tally total;
  std::mutex mutex;
  check_each(end - first, [&](uint64_t task) {
    const std::vector<Mask> keys = blocks.keys(first + task, bits);
    if (keys.empty()) return;
    const std::shared_ptr<const Batch> batch = batch_of(first + task, keys);
    Tally tally;
    for (const Mask key : keys)
      count_block(table.description(), key, blocks.weight(key), batch->block(key), tally);
    const std::lock_guard lock(mutex);
    total += tally;
    bar.update(static_cast<double>(total.blocks) * part.count /
               static_cast<double>(table.info().blocks));
  });
  return total;
}

}  // namespace

Tally check_dot_values(const Table& table, Part part, uint64_t cache_bytes, ProgressBar& bar) {
  const StoredBlocks blocks(table);
  DotChecker checker(table, blocks, cache_bytes);
  return tally_blocks(table, blocks, part, bar, std::bind_front(&DotChecker::check, &checker));
}

Tally count_dot_values(const Table& table) {
  const StoredBlocks blocks(table);
  ProgressBar bar("Counting");
  return tally_blocks(table, blocks, {}, bar, [&](uint64_t number, std::span<const Mask>) {
    auto batch = std::make_shared<Batch>();
    batch->decode(table, blocks, number);
    return batch;
  });
}

}  // namespace crossdot::verify
