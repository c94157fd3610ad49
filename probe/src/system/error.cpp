#include "system/error.h"

#include <iterator>

void crossdot::throw_status(crossdot_status status) {
  throw Failure(status, crossdot_status_text(status));
}

const char* crossdot_status_text(crossdot_status status) {
  constexpr const char* kTexts[] = {
      "no error",
      "an argument is null, out of range or has no size set",
      "no such file",
      "the table could not be read",
      "not a Crossdot table",
      "the table is too new for this version of Crossdot",
      "the table is damaged or cut short",
      "out of memory",
      "the position does not fit the board",
      "legal play cannot reach the position",
      "the game is over, so there is no move",
      "the buffer is too small",
      "the block is not stored, because a symmetric one is",
      "cancelled",
      "this needs a full table, not a compact one",
      "the move is not legal",
      "the board is too large",
      "the value is not known within the effort allowed",
  };
  static_assert(std::size(kTexts) == CROSSDOT_UNKNOWN + 1);
  return status >= 0 && status <= CROSSDOT_UNKNOWN ? kTexts[status] : "unknown status";
}
