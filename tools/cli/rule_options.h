// RULES: the option group that all tools share.
#pragma once

#include "cli/command_line.h"
#include "game/rules.h"

namespace crossdot {

// Adds the options, and the list of games to the end of --help.
void add_rule_options(Tool& tool);

RuleOptions read_rule_options(const Arguments& arguments);

}  // namespace crossdot
