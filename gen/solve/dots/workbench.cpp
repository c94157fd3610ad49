#include "solve/dots/workbench.h"

#include <numeric>

#include "plan/block_memory.h"

namespace crossdot {
namespace {

void add_position(Word* set, Mask index) {
  set[index >> kWordBits] |= Word{1} << (index & low_bits(kWordBits));
}

}  // namespace

Workbench::Workbench(const BlockProgram& shared)
    : program(shared),
      frame_(program),
      movable_(program),
      by_number_(layer_count(program.description)) {}

void Workbench::add_stuck(Mask key, Word* set) {
  const std::vector<OuterMove>& outer = program.moves.outer;
  const auto frees_all = [&](const OuterMove& move) {
    return contains(key, move.key_part) && move.inner_parts.front() == 0;
  };
  if (std::any_of(outer.begin(), outer.end(), frees_all)) return;

  clear(movable_);
  for (const uint32_t move : program.moves.inner) add_position(movable_, move);
  for (const OuterMove& move : outer) {
    if (!contains(key, move.key_part)) continue;
    for (const uint32_t part : move.inner_parts) add_position(movable_, part);
  }
  program.kernel.add_stuck(program.schedule, movable_, set);
}

void Workbench::add_spare(Word* set) const {
  for (Mask spare = bit(program.moves.block_cells); spare < bit(kMaxVectorBits); ++spare)
    add_position(set, spare);
}

void Workbench::count_block(Mask key) {
  weight_ = program.keys.weight(key);
  key_dots_ = std::popcount(key);
  keys_[key_dots_] += weight_;
}

void Workbench::count(int number, const Word* positions) {
  program.kernel.count(program.schedule, positions, weight_, &by_number_[number][key_dots_]);
}

format::Counts Workbench::counts() const {
  const format::Description& d = program.description;
  format::Counts counts(d.cells());
  for (int outside = 0; outside <= d.key_bits(); ++outside) {
    for (int inside = 0; inside <= d.block_cells; ++inside) {
      counts.wins[outside + inside] += keys_[outside] * binomial(d.block_cells, inside);
    }
  }
  counts.by_value.resize(d.has_numbers() ? d.cells() + 1 : 0);
  for (int number = 0; number < std::ssize(by_number_); ++number) {
    const ByDots& found = by_number_[number];
    if (d.has_numbers())
      counts.by_value[number] = std::accumulate(found.begin(), found.end(), uint64_t{0});
    if (numbered_value(d.value, d.normal_play != 0, number).outcome != CROSSDOT_LOSS) continue;
    for (int dots = 0; dots <= d.cells(); ++dots) {
      counts.losses[dots] += found[dots];
      counts.wins[dots] -= found[dots];
    }
  }
  return counts;
}

}  // namespace crossdot
