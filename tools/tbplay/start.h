// From the way a user names a start position to the referee of its game.
#pragma once

#include "common/which.h"
#include "tbplay/referee.h"

namespace crossdot {

// All throw InputError for a position that is bad or leaves no move, and RunError for a missing
// table. `file` is where the drawing came from, if it has a name.
std::unique_ptr<Referee> start_at_beginning(Which& which);
std::unique_ptr<Referee> start_at_word(Which& which, const std::string& word);
std::unique_ptr<Referee> start_at_drawing(Which& which, const Drawing& drawing,
                                          const std::string& file);

}  // namespace crossdot
