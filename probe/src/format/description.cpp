#include "format/description.h"

#include <algorithm>
#include <bit>
#include <climits>
#include <string_view>
#include <utility>

#include "format/compact.h"
#include "format/record.h"

namespace crossdot::format {
namespace {

constexpr std::string_view kMagic = "CROSSDOT";
// The one required feature, which version 2 brought.
constexpr uint64_t kCompact = 1;

void put_text(Bytes& out, std::string_view text) {
  size_t length = std::min(text.size(), kMaxText);
  while (length > 0 && length < text.size() && (text[length] & 0xC0) == 0x80) --length;  // UTF-8
  put<uint8_t>(out, length);
  out.insert(out.end(), text.begin(), text.begin() + length);
}

std::string get_text(Cursor& in) {
  const ByteView text = in.take(in.get<uint8_t>());
  return {text.begin(), text.end()};
}

ByteView get_permutation(Cursor& in, int cells) {
  const ByteView permutation = in.take(cells);
  uint64_t seen = 0;
  for (const uint8_t cell : permutation) {
    require(cell < cells);
    seen |= uint64_t{1} << cell;
  }
  require(seen == low_bits(cells));
  return permutation;
}

void put_places(Bytes& out, const std::vector<Description::Place>& places) {
  for (const auto& place : places) {
    put<uint32_t>(out, place.column);
    put<uint32_t>(out, place.row);
  }
}

std::vector<Description::Place> get_places(Cursor& in, int cells) {
  require(cells >= 1 && cells <= kMaxCells);
  std::vector<Description::Place> places;
  std::pair<int64_t, int64_t> last{-1, -1};
  for (int cell = 0; cell < cells; ++cell) {
    const auto column = in.get<uint32_t>();
    const auto row = in.get<uint32_t>();
    const std::pair<int64_t, int64_t> place{row, column};
    require(column <= INT_MAX && row <= INT_MAX && last < place);
    places.push_back({static_cast<int>(column), static_cast<int>(row)});
    last = place;
  }
  return places;
}

// Version 2 brought the dot games' tables that are compact or have more than outcomes.
bool is_defined(const Description& d, uint64_t features) {
  if (d.version == 1) {
    return features == 0 && d.family <= Family::mnk && d.value == default_value(d.family);
  }
  return d.family == Family::dots && d.value <= ValueKind::grundy &&
         features == (d.value == ValueKind::outcome ? kCompact : 0);
}

void get_masks(Cursor& in, size_t count, Description& d) {
  require(count <= kMaxMasks && count <= in.left() / 8);
  d.masks.resize(count);
  uint64_t last = 0;
  for (uint64_t& mask : d.masks) {
    mask = in.get<uint64_t>();
    require(last < mask && mask <= low_bits(d.cells()));
    last = mask;
  }
}

}  // namespace

std::vector<Permutation> Description::slot_symmetries() const {
  std::vector<Permutation> all(symmetry_count(), Permutation(cells()));
  const uint8_t* image = symmetries.data();
  for (Permutation& symmetry : all) {
    for (const uint8_t slot : slots) symmetry[slot] = slots[*image++];
  }
  return all;
}

size_t Description::block_bytes(uint64_t key) const {
  if (is_compact()) return (kept_below(bit(block_cells), fewest_kept(key)) + 7) / 8;
  const size_t values =
      family == Family::mnk ? mnk_block_size(std::popcount(key)) : bit(block_cells);
  return (values * value_bits(value) + 7) / 8;
}

Counts& Counts::operator+=(const Counts& more) {
  for (size_t dots = 0; dots < wins.size(); ++dots) {
    wins[dots] += more.wins.at(dots);
    losses[dots] += more.losses.at(dots);
    draws[dots] += more.draws.at(dots);
  }
  by_value.resize(std::max(by_value.size(), more.by_value.size()));
  for (size_t value = 0; value < more.by_value.size(); ++value)
    by_value[value] += more.by_value[value];
  return *this;
}

uint32_t decode_preamble(ByteView start_of_file) {
  require(start_of_file.size() >= kRecordHead + kMagic.size() &&
              std::equal(kMagic.begin(), kMagic.end(), start_of_file.begin() + kRecordHead),
          CROSSDOT_NOT_A_TABLE);
  Cursor in(record_payload(start_of_file, Kind::preamble));
  in.take(kMagic.size());
  const auto version = in.get<uint32_t>();
  require(version != 0);
  require(version <= kNewestVersion, CROSSDOT_TOO_NEW);
  return version;
}

Bytes encode_head(const Description& d) {
  Bytes preamble(kMagic.begin(), kMagic.end());
  put<uint32_t>(preamble, d.version);
  Bytes out;
  put<uint64_t>(out, d.is_compact() ? kCompact : 0);
  for (const int field :
       {static_cast<int>(d.family), static_cast<int>(d.value), value_bits(d.value), d.normal_play,
        d.cells(), d.block_cells, d.page_cells, d.symmetry_count(), d.lattice, d.directions,
        d.min_run, d.max_run, d.gaps, d.k}) {
    put<uint8_t>(out, field);
  }
  put<uint32_t>(out, d.masks.size());
  put_places(out, d.places);
  append(out, d.slots);
  append(out, d.symmetries);
  for (const uint64_t mask : d.masks) put<uint64_t>(out, mask);
  for (const auto* text : {&d.game, &d.board, &d.generator}) put_text(out, *text);
  if (d.is_compact()) put<uint8_t>(out, d.solve_up_to);
  for (const auto& piece : d.pieces) {
    put<uint8_t>(out, piece.size());
    put_places(out, piece);
  }
  if (d.directions == 0) put<uint8_t>(out, 0);
  Bytes head = make_record(Kind::preamble, preamble);
  append(head, make_record(Kind::description, out));
  return head;
}

Description decode_description(ByteView record, uint32_t version) {
  Cursor in(record_payload(record, Kind::description));
  const auto features = in.get<uint64_t>();
  require(features <= kCompact, CROSSDOT_TOO_NEW);
  const bool compact = features == kCompact;
  Description d;
  d.version = version;
  int family = 0, kind = 0, bits = 0, cells = 0, symmetries = 0;
  for (int* field :
       {&family, &kind, &bits, &d.normal_play, &cells, &d.block_cells, &d.page_cells, &symmetries,
        &d.lattice, &d.directions, &d.min_run, &d.max_run, &d.gaps, &d.k}) {
    *field = in.get<uint8_t>();
  }
  d.family = static_cast<Family>(family);
  d.value = static_cast<ValueKind>(kind);
  const bool mnk = d.family == Family::mnk;
  require(is_defined(d, features) && bits == value_bits(d.value), CROSSDOT_TOO_NEW);
  require(d.normal_play <= 1 && d.lattice <= 1 && d.directions <= 15 && d.gaps <= 1);
  require(cells >= 1 && cells <= (mnk ? kMaxMnkCells : kMaxCells));
  require(d.block_cells <= (mnk       ? 0
                            : compact ? kMaxCompactBlockCells
                                      : kMaxBlockCells) &&
          d.page_cells <= kMaxPageCells);
  const int page_number_bits = cells - d.block_cells - d.page_cells;
  require(page_number_bits >= 0 && page_number_bits <= kMaxPageNumberBits);
  require(symmetries >= 1 && symmetries <= kMaxSymmetries);

  const auto mask_count = in.get<uint32_t>();
  d.places = get_places(in, cells);
  append(d.slots, get_permutation(in, cells));
  for (int g = 0; g < symmetries; ++g) append(d.symmetries, get_permutation(in, cells));
  require(std::is_sorted(d.symmetries.begin(), d.symmetries.begin() + cells));
  get_masks(in, mask_count, d);
  for (auto* text : {&d.game, &d.board, &d.generator}) *text = get_text(in);
  if (compact) {
    d.solve_up_to = in.get<uint8_t>();
    require(d.solve_up_to >= kMinSolveUpTo && d.solve_up_to <= kMaxSolveUpTo);
  }
  while (d.directions == 0 && in.left() != 0) {
    const int size = in.get<uint8_t>();
    if (size == 0) break;
    require(d.pieces.size() < kMaxPieces);
    d.pieces.push_back(get_places(in, size));
  }
  return d;
}

Bytes encode_summary(const Summary& summary) {
  Bytes out;
  put<uint32_t>(out, summary.table_id);
  for (const uint64_t field : {summary.file_bytes, summary.blocks, summary.decoded_bytes}) {
    put<uint64_t>(out, field);
  }
  const Counts& counts = summary.counts;
  for (size_t dots = 0; dots < counts.wins.size(); ++dots) {
    for (const auto* by_dots : {&counts.wins, &counts.losses, &counts.draws}) {
      put<uint64_t>(out, (*by_dots)[dots]);
    }
  }
  for (const uint64_t count : counts.by_value) put<uint64_t>(out, count);
  return make_record(Kind::summary, out);
}

Summary decode_summary(ByteView record, const Description& description) {
  const int cells = description.cells();
  Cursor in(record_payload(record, Kind::summary));
  Summary summary;
  summary.table_id = in.get<uint32_t>();
  for (uint64_t* field : {&summary.file_bytes, &summary.blocks, &summary.decoded_bytes}) {
    *field = in.get<uint64_t>();
  }
  Counts& counts = summary.counts = Counts(cells);
  for (int dots = 0; dots <= cells; ++dots) {
    for (auto* by_dots : {&counts.wins, &counts.losses, &counts.draws}) {
      (*by_dots)[dots] = in.get<uint64_t>();
    }
  }
  counts.by_value.resize(description.has_numbers() ? cells + 1 : 0);
  for (uint64_t& count : counts.by_value) count = in.get<uint64_t>();
  return summary;
}

}  // namespace crossdot::format
