#include "solve/dots/layer_solver.h"

#include <functional>

#include "format/planes.h"
#include "plan/block_memory.h"

namespace crossdot {
namespace {

template <class Operation>
void combine(size_t words, Word* __restrict set, const Word* __restrict other,
             Operation operation) {
  for (size_t i = 0; i < words; ++i) set[i] = operation(set[i], other[i]);
}

constexpr auto kAdd = std::bit_or<>();
constexpr auto kComplement = [](Word /*set*/, Word other) { return ~other; };

void at_layer(std::span<const Successor> successors, size_t offset, std::vector<Successor>& moved) {
  moved.assign(successors.begin(), successors.end());
  for (Successor& successor : moved) successor.lost += offset;
}

}  // namespace

LayerSolver::LayerSolver(Workbench& bench)
    : bench_(bench),
      program_(bench.program),
      words_(program_.words),
      layers_(layer_count(program_.description)),
      grundy_(program_.description.value == ValueKind::grundy),
      normal_(program_.description.normal_play != 0),
      won_(program_),
      decided_(program_),
      found_(program_),
      ended_(program_),
      planes_(std::bit_width(layers_ - 1U), won_) {}

Value LayerSolver::value(int number) const {
  return numbered_value(program_.description.value, normal_, number);
}

void LayerSolver::gather(std::span<const Successor> successors, Word* block) {
  const int lag = grundy_ ? 0 : 1;
  for (int layer = lag; layer < layers_; ++layer) {
    at_layer(successors, (layer - lag) * words_, now_);
    bench_.gather(now_, block + layer * words_);
  }
}

format::ByteView LayerSolver::solve(Mask key, std::span<const Successor> successors, bool gathered,
                                    Word* block) {
  for (Word* plane : planes_) bench_.clear(plane);
  bench_.clear(decided_);
  bench_.add_spare(decided_);
  bench_.count_block(key);
  if (grundy_) {
    solve_grundy(key, successors, gathered, block);
  } else {
    solve_distances(key, successors, gathered, block);
  }

  size_t count = planes_.size();
  while (count > 1 &&
         std::all_of<Word*>(planes_[count - 1], planes_[count - 1] + words_, std::logical_not()))
    --count;
  bytes_.clear();
  for (Word* plane : std::span(planes_).first(count)) {
    program_.kernel.reframe(program_.schedule, program_.schedule.to_file, plane, won_);
    format::append(bytes_, {won_.bytes(), format::plane_bytes(program_.description)});
  }
  return bytes_;
}

void LayerSolver::solve_grundy(Mask key, std::span<const Successor> successors, bool gathered,
                               Word* block) {
  Word* layer = block;
  at_layer(successors, 0, next_);
  bool open = true;
  for (int grundy = 0; open && grundy < layers_; ++grundy, layer += words_) {
    std::swap(now_, next_);
    at_layer(grundy + 1 < layers_ ? successors : successors.first(0), (grundy + 1) * words_, next_);
    bench_.copy(decided_, won_);
    if (gathered) combine(words_, won_, layer, kAdd);
    if (grundy == 0 && !normal_) bench_.add_stuck(key, won_);
    bench_.gather(now_, won_);
    program_.kernel.settle(program_.schedule, won_, found_, next_);
    bench_.copy(found_, layer);
    open = record(grundy, found_);
  }
  std::fill(layer, block + layers_ * words_, 0);
}

void LayerSolver::solve_distances(Mask key, std::span<const Successor> successors, bool gathered,
                                  Word* block) {
  bench_.clear(ended_);
  bench_.add_stuck(key, ended_);
  bench_.copy(ended_, found_);
  record(0, found_);
  std::transform<Word*>(ended_, ended_ + words_, block,
                        [&](Word stuck) { return normal_ ? stuck : ~stuck; });
  if (normal_) bench_.clear(ended_);  // from here on, only those that are won

  Word* layer = block + words_;
  bool open = true;
  for (int distance = 1; open && distance < layers_; ++distance, layer += words_) {
    const Word* last = layer - words_;
    at_layer(successors, last - block, now_);
    now_.insert(now_.begin(), {last, &program_.schedule.inner_passes});
    bench_.copy(ended_, won_);
    if (gathered) combine(words_, won_, layer, kAdd);
    bench_.gather(now_, won_);
    combine(words_, layer, won_, kComplement);
    combine(words_, won_, last, std::bit_xor<>());  // where the two layers agree
    open = record(distance, won_);
  }
  for (; layer != block + layers_ * words_; layer += words_) bench_.copy(layer - words_, layer);
}

// Gives a number to those of the positions that have none yet. Returns whether any still lack one.
bool LayerSolver::record(int number, Word* positions) {
  combine(words_, positions, decided_, [](Word set, Word decided) { return set & ~decided; });
  combine(words_, decided_, positions, kAdd);
  for_each_bit(number, [&](int i) { combine(words_, planes_[i], positions, kAdd); });
  bench_.count(number, positions);
  return std::any_of<Word*>(decided_, decided_ + words_, [](Word word) { return ~word != 0; });
}

void LayerSolver::select(int number, Word* positions) {
  std::fill_n(positions, words_, ~Word{0});
  for (size_t i = 0; i < planes_.size(); ++i) {
    const Word flip = (number >> i & 1) - 1;
    combine(words_, positions, planes_[i],
            [=](Word set, Word plane) { return set & (plane ^ flip); });
  }
}

void LayerSolver::load(format::ByteView planes, Word* block) {
  for (Word* plane : planes_) {
    const size_t size = std::min(planes.size(), format::plane_bytes(program_.description));
    bench_.clear(won_);
    std::copy_n(planes.data(), size, won_.bytes());
    planes = planes.subspan(size);
    program_.kernel.reframe(program_.schedule, program_.schedule.from_file, won_, plane);
  }

  for (int number = 0; number < layers_; ++number) {
    Word* layer = block + number * words_;
    select(number, layer);
    if (grundy_) continue;
    // The last layer but one, with these positions decided.
    const bool win = value(number).outcome == CROSSDOT_WIN;
    if (number >= 2) {
      combine(words_, layer, layer - 2 * words_, std::bit_xor<>());
    } else if (win) {
      std::transform(layer, layer + words_, layer, std::bit_not<>());
    }
  }
}

}  // namespace crossdot
