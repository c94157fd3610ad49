#include "solve/dots/workbench.h"

namespace crossdot {
Workbench::Workbench(const BlockProgram& shared)
    : program(shared), sum_(program), scratch_(program) {}

void Workbench::add_stuck(Mask key, Word* set) {
  const std::vector<OuterMove>& outer = program.moves.outer;
  const auto frees_all = [&](const OuterMove& move) {
    return contains(key, move.key_part) && move.inner_parts.front() == 0;
  };
  if (std::any_of(outer.begin(), outer.end(), frees_all)) return;

  clear(scratch_);
  for (const uint32_t move : program.moves.inner) add_position(scratch_, move);
  for (const OuterMove& move : outer) {
    if (!contains(key, move.key_part)) continue;
    for (const uint32_t part : move.inner_parts) add_position(scratch_, part);
  }
  program.kernel.add_stuck(program.schedule, scratch_, set);
}

void Workbench::add_spare(Word* set) const {
  for (Mask spare = bit(program.moves.block_cells); spare < bit(kMaxVectorBits); ++spare)
    add_position(set, spare);
}

void Workbench::count(Mask key, const Word* lost, std::span<const uint64_t> by_number) {
  const int weight = program.keys.weight(key);
  keys_[std::popcount(key)] += weight;
  program.kernel.count(program.schedule, lost, weight, &losses_[std::popcount(key)]);
  for (size_t n = 0; n < by_number.size(); ++n) by_number_[n] += weight * by_number[n];
}

format::Counts Workbench::counts() const {
  const format::Description& d = program.description;
  format::Counts counts(d.cells());
  for (int outside = 0; outside <= d.key_bits(); ++outside) {
    for (int inside = 0; inside <= d.block_cells; ++inside) {
      counts.wins[outside + inside] += keys_[outside] * binomial(d.block_cells, inside);
    }
  }
  for (int dots = 0; dots <= d.cells(); ++dots)
    counts.wins[dots] -= counts.losses[dots] = losses_[dots];
  if (d.has_numbers())
    counts.by_value.assign(by_number_.begin(), by_number_.begin() + d.cells() + 1);
  return counts;
}

}  // namespace crossdot
