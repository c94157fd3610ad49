// Any bytes as a drawn board, a position or a move: each is read or refused with an InputError.
#include <algorithm>
#include <cstdlib>

#include "drawing/reader.h"
#include "game/notation.h"
#include "system/error.h"

namespace crossdot {
namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

template <class Read>
auto unless_refused(Read read) -> std::optional<decltype(read())> {
  try {
    return read();
  } catch (const InputError&) {
    return std::nullopt;
  }
}

void check_drawing(Drawing drawing, Family family) {
  const bool triangular = drawing.lattice == Lattice::triangular;
  require(drawing.width > 0 && drawing.height > 0);
  require(!triangular || drawing.width == drawing.height);
  for (const auto* cells : {&drawing.dots, &drawing.xs, &drawing.os, &drawing.holes}) {
    require(std::is_sorted(cells->begin(), cells->end()));
    for (const Cell cell : *cells) {
      require(cell.row >= 0 && cell.row < drawing.height && cell.column >= 0);
      require(cell.column < (triangular ? cell.row + 1 : drawing.width));
    }
  }
  // A picture has no holes, and one without a mark is written for dot games.
  if (int64_t{drawing.width} * drawing.height > 10'000) return;
  if (drawing.xs.empty() && drawing.os.empty()) family = Family::dots;
  drawing.holes.clear();
  require(read_picture(picture(drawing), family) == drawing);
}

void check(std::string_view bytes) {
  for (const Family family : {Family::dots, Family::mnk}) {
    const auto reading = unless_refused([&] { return read_drawing(bytes, family); });
    if (reading) check_drawing(reading->drawing, family);
    unless_refused([&] { return parse_position(bytes, rectangle(4, 4), family); });
  }
  const auto move = unless_refused([&] { return parse_move(bytes); });
  if (move) require(parse_move(move_name(*move)) == *move);
}

}  // namespace
}  // namespace crossdot

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  crossdot::check({reinterpret_cast<const char*>(data), size});
  return 0;
}
