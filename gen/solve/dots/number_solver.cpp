// The distances or Grundy values of a block.
#include "solve/dots/workbench.h"

#include <cstring>

namespace crossdot {

NumberSolver::NumberSolver(Workbench& bench)
    : bench_(bench),
      program_(bench.program),
      real_(program_),
      none_(program_),
      lost_(program_),
      rows_(program_, program_.memory.numbers(program_.description.cells())),
      turned_(program_, BlockMemory::kBatch * format::kMaxPlanes),
      bytes_(program_, format::kMaxPlanes) {
  bench_.add_spare(real_);
  std::transform<Word*, Word*>(real_, real_ + program_.words, real_, std::bit_not<>());
}

NumberBlock NumberSolver::facts_of(Mask key) const {
  const format::Description& d = program_.description;
  const int dots = std::popcount(key);
  return {program_.memory,
          d.game.rules.value == ValueKind::grundy,
          d.game.rules.normal,
          dots,
          program_.memory.numbers(dots + d.block_cells),
          program_.memory.planes(dots),
          real_};
}

void NumberSolver::add_reaches(const Word* planes, std::span<const uint32_t> moves) {
  const int bits = program_.schedule.vector_bits;
  for (const uint32_t move : moves)
    reaches_.push_back({planes, move >> bits, static_cast<uint32_t>(move & low_bits(bits))});
}

void NumberSolver::gather(Mask key, std::span<const Successor> successors, Word* rows) {
  const NumberBlock block = facts_of(key);
  while (!successors.empty()) {
    const auto batch = successors.first(std::min<size_t>(BlockMemory::kBatch, successors.size()));
    successors = successors.subspan(batch.size());
    int numbers = 0;
    for (const Successor& successor : batch) numbers = std::max<int>(numbers, *successor.numbers);
    Word* room = turned_;
    for (const Successor& successor : batch) {
      const OuterMove& move = program_.moves.outer[successor.move];
      const int planes = program_.memory.planes(std::popcount(key ^ move.key_part));
      if (successor.symmetry == 0 && planes == block.planes) {
        add_reaches(successor.planes, move.inner_parts);
        continue;
      }
      // The kernel takes all of them in the block's own order, and with as many planes as it has.
      for (int p = 0; p < BlockMemory::planes_for(numbers); ++p) {
        const bool is_empty = *successor.numbers <= 1 << p;
        bench_.reorder(program_.schedule.reorderings[is_empty ? 0 : successor.symmetry],
                       is_empty ? none_ : successor.planes, is_empty ? Plane() : Plane{p, planes},
                       room, {p, block.planes});
      }
      add_reaches(room, move.inner_parts);
      room += block.planes * program_.words;
    }
    program_.kernel.see(program_.schedule, block, reaches_, numbers, rows);
    reaches_.clear();
  }
}

int NumberSolver::solve(Mask key, std::span<const Successor> successors, Word* rows, Word* block) {
  if (rows == nullptr) rows = rows_;
  gather(key, successors, rows);
  add_reaches(block, program_.moves.inner);
  std::erase_if(reaches_, [](const Reach& reach) { return reach.offset == 0; });
  std::array<uint64_t, kMaxCells + 1> by_number{};
  const NumberBlock facts = facts_of(key);
  program_.kernel.settle_numbers(program_.schedule, facts, reaches_, rows, block, lost_,
                                 by_number.data());
  reaches_.clear();
  bench_.count(key, lost_, std::span(by_number).first(facts.numbers));

  unsigned largest = facts.numbers - 1;
  while (largest > 1 && by_number[largest] == 0) --largest;
  planes_ = facts.planes;
  used_planes_ = std::bit_width(largest);
  return static_cast<int>(largest) + 1;
}

format::ByteView NumberSolver::bytes(Word* block) {
  const size_t size = format::plane_bytes(program_.description);
  for (int p = 0; p < used_planes_; ++p) {
    bench_.reorder(program_.schedule.to_file, block, {p, planes_}, lost_);
    std::memcpy(bytes_.bytes() + p * size, lost_.bytes(), size);
  }
  return {bytes_.bytes(), used_planes_ * size};
}

int NumberSolver::load(Mask key, format::ByteView planes, Word* block) {
  const size_t used = planes.size() / format::plane_bytes(program_.description);
  for (int p = 0, count = program_.memory.planes(std::popcount(key)); p < count; ++p) {
    const size_t size = std::min(planes.size(), format::plane_bytes(program_.description));
    bench_.clear(lost_);
    std::copy_n(planes.data(), size, lost_.bytes());
    planes = planes.subspan(size);
    bench_.reorder(program_.schedule.from_file, lost_, {}, block, {p, count});
  }
  return std::min(1 << used, facts_of(key).numbers);
}

}  // namespace crossdot
