#include "solve/dots/layer_solver.h"

#include <cstring>
#include <functional>

#include "solve/dots/layers.h"

namespace crossdot {
namespace {

constexpr uint64_t kEachByte = 0x0101010101010101;

// Bit i of the index becomes the lowest bit of byte i.
constexpr auto kSpread = [] {
  std::array<uint64_t, 256> words{};
  for (int i = 1; i < 256; ++i) words[i] = words[i / 2] << 8 | (i & 1);
  return words;
}();

// And back.
constexpr uint8_t lowest_bits(uint64_t bytes) {
  return (bytes & kEachByte) * 0x0102040810204080 >> 56;
}

template <class Operation>
void combine(size_t words, Word* __restrict set, const Word* __restrict other,
             Operation operation) {
  for (size_t i = 0; i < words; ++i) set[i] = operation(set[i], other[i]);
}

constexpr auto kAdd = std::bit_or<Word>();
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
      planes_(std::bit_width(layers_ - 1U), won_),
      bytes_(words_ << kWordBits) {}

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

  // Each bit of a number flips the same bits of its byte, whatever the others are.
  const uint8_t zero = format::value_byte(value(0));
  std::fill(bytes_.begin(), bytes_.end(), zero);
  for (size_t i = 0; i < planes_.size(); ++i) {
    const uint64_t flips = format::value_byte(value(1 << i)) ^ zero;
    program_.kernel.reframe(program_.schedule, program_.schedule.to_file, planes_[i], won_);
    uint8_t* out = bytes_.data();
    for (const uint8_t eight : std::span(won_.bytes(), bytes_.size() / 8)) {
      uint64_t word = 0;
      std::memcpy(&word, out, 8);
      word ^= kSpread[eight] * flips;
      std::memcpy(out, &word, 8);
      out += 8;
    }
  }
  return bytes();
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
    combine(words_, won_, last, std::bit_xor<Word>());  // where the two layers agree
    open = record(distance, won_);
  }
  for (; layer != block + layers_ * words_; layer += words_)
    bench_.copy(layer - words_, layer);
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

void LayerSolver::load(Word* block) {
  const uint8_t zero = format::value_byte(value(0));
  for (size_t i = 0; i < planes_.size(); ++i) {
    // The highest bit that it flips is its own.
    const int place = std::bit_width<unsigned>(format::value_byte(value(1 << i)) ^ zero) - 1;
    const uint8_t* in = bytes_.data();
    for (uint8_t& eight : std::span(won_.bytes(), bytes_.size() / 8)) {
      uint64_t word = 0;
      std::memcpy(&word, in, 8);
      eight = lowest_bits(word >> place);
      in += 8;
    }
    program_.kernel.reframe(program_.schedule, program_.schedule.from_file, won_, planes_[i]);
  }

  for (int number = 0; number < layers_; ++number) {
    Word* layer = block + number * words_;
    select(number, layer);
    if (grundy_) continue;
    // The last layer but one, with these positions decided.
    const bool win = value(number).outcome == CROSSDOT_WIN;
    if (number >= 2) {
      combine(words_, layer, layer - 2 * words_, std::bit_xor<Word>());
    } else if (win) {
      std::transform(layer, layer + words_, layer, std::bit_not<Word>());
    }
  }
}

}  // namespace crossdot
