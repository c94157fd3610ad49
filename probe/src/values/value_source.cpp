#include "values/value_source.h"

namespace crossdot {

std::vector<Mask> ValueSource::legal_moves(uint64_t position) const {
  if (game().rules.family == Family::mnk) {
    value(position);  // only its values tell whether play can reach it
  } else {
    checked_dots({&position, 1});
  }
  return game().legal_moves(position);
}

Mask ValueSource::checked_dots(std::span<const uint64_t> positions) const {
  Mask all = 0;
  for (const Mask position : positions) all |= position;
  require(all <= low_bits(game().cells()), CROSSDOT_BAD_POSITION);
  return all;
}

}  // namespace crossdot
