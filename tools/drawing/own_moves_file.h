// The files of --pieces and --move-list. docs/own-games.md has their forms.
#pragma once

#include "game/rules.h"

namespace crossdot {

// What is skipped is named on stderr, unless `quiet`. Throws InputError with the file and the line.
std::shared_ptr<const OwnMoves> read_own_moves(const std::string& path, bool are_pieces,
                                               bool quiet);

}  // namespace crossdot
