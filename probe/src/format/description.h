// The two records at the start of a table and the one at its end. See docs/format.md.
#pragma once

#include <string>
#include <vector>

#include "format/bytes.h"
#include "format/value_byte.h"
#include "game/game.h"

namespace crossdot::format {

constexpr std::string_view kMagic = "CROSSDOT";
// The one required feature, which version 2 brought.
constexpr uint64_t kCompact = 1;

constexpr uint32_t kNewestVersion = 2;
constexpr size_t kPreambleSize = 24;

constexpr int kMaxBlockCells = 20;
constexpr int kMaxPageCells = 8;
constexpr int kMaxPageNumberBits = 40;
constexpr int kMaxSymmetries = 16;
constexpr size_t kMaxText = 255;

// X moves first, so X has the larger half of the marks. A block has every way to share them.
constexpr int x_share(int marks) { return (marks + 1) / 2; }
constexpr size_t mnk_block_size(int marks) { return small_binomial(marks, x_share(marks)); }

// A game, and the layout of its table. The names in a file may be any text.
struct Description {
  Game game;
  uint32_t version = 1;  // of the format
  Permutation slots{};   // from a cell to its bit of a stored position
  int block_cells = 0, page_cells = 0;
  int solve_up_to = 0;  // not 0 in a compact table, which keeps only the positions with more dots
  std::string generator{};

  // Whether it has a dot game's distances or Grundy values. Then its frames hold planes, and its
  // summary counts the positions by value.
  bool has_numbers() const { return version >= 2 && game.rules.value != ValueKind::outcome; }

  bool is_compact() const { return solve_up_to != 0; }
  bool keeps(uint64_t position) const {
    return !is_compact() || std::popcount(position) > solve_up_to;
  }
  // In a compact table, the fewest dots on the block cells of a position that this block keeps.
  int fewest_kept(uint64_t key) const { return solve_up_to + 1 - std::popcount(key); }

  int cells() const { return game.cells(); }
  int symmetry_count() const { return static_cast<int>(game.symmetries.size()); }
  int key_bits() const { return cells() - block_cells; }
  uint64_t pages() const { return uint64_t{1} << (key_bits() - page_cells); }

  // The symmetries as permutations of the slots.
  std::vector<Permutation> slot_symmetries() const;

  // The decoded size of a block, and the largest of them.
  size_t block_bytes(uint64_t key) const;
  size_t max_block_bytes() const { return block_bytes(low_bits(key_bits())); }
};

// Version 2 brought the values that are not a family's default.
inline uint32_t version_for(const Rules& rules) {
  return rules.value == default_value(rules.family) ? 1 : 2;
}

// What this release writes as a table's generator.
const char* generator_name();

// Positions by their number of dots or marks, and by their distance or Grundy value.
struct Counts {
  explicit Counts(int cells = 0) : wins(cells + 1), losses(cells + 1), draws(cells + 1) {}
  Counts& operator+=(const Counts& more);

  std::vector<uint64_t> wins, losses, draws;
  std::vector<uint64_t> by_value;  // as many as those, if the table counts values
};

struct Summary {
  uint32_t table_id = 0;
  uint64_t file_bytes = 0, blocks = 0, decoded_bytes = 0;
  Counts counts;
};

// Each encoder returns whole records; each decoder takes one, and checks it against the limits.
// The head of a table is its preamble, which gives the version, and its description.
Bytes encode_head(const Description& description);
uint32_t decode_preamble(ByteView start_of_file);
Description decode_description(ByteView record, uint32_t version);

constexpr size_t summary_size(int cells) { return 40 + 24 * (static_cast<size_t>(cells) + 1); }
inline size_t summary_size(const Description& d) {
  return summary_size(d.cells()) + (d.has_numbers() ? 8 * (d.cells() + 1) : 0);
}
Bytes encode_summary(const Summary& summary);
Summary decode_summary(ByteView record, const Description& description);

}  // namespace crossdot::format
