// The one board in a word such as 0111/1011/1110/1000.
#pragma once

#include "drawing/reader.h"

namespace crossdot {

inline Drawing read_picture(std::string_view word, const Premises& premises = {}) {
  return read_drawn_word(word, premises).only();
}

}  // namespace crossdot
