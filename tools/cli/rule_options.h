// RULES: the option group that all tools share.
#pragma once

#include "cli/command_line.h"
#include "game/rules.h"

namespace crossdot {

// Adds the options, and the list of games to the end of --help.
void add_rule_options(Tool& tool);

// `board` is the one BOARD that was typed, whose cells a list of moves may name by number.
RuleOptions read_rule_options(const Arguments& arguments, const std::optional<std::string>& board);

}  // namespace crossdot
