// How a fault is found first and put into words.
#pragma once

#include <functional>

#include "reader/table.h"

namespace crossdot::verify {

using reader::Table;

inline bool is_mnk(const Table& table) { return table.info().family == CROSSDOT_FAMILY_MNK; }

// Whether the header has no rules that its moves follow from.
inline bool lists_its_moves(const Table& table) {
  return table.game().rules.own && !table.game().rules.own->are_pieces;
}

// Throws that names the table.
[[noreturn]] void fail(const Table& table, const std::string& fault);

// A value that breaks the rules. Values are in the words that the user reads, such as "win".
struct WrongValue {
  uint64_t position;
  std::string stored, expected;
  std::string looked_up;  // what a probe gives; another value if it reads a symmetric position
  bool game_over;         // so that the rules give the value, and not the successors
};
[[noreturn]] void fail(const Table& table, const WrongValue& wrong);

// The same for a position of a dot game.
[[noreturn]] void fail_dot_value(const Table& table, uint64_t position, Value stored,
                                 Value expected);

// Runs check(i) for each i below `count` on all cores. If any throw, the exception of the lowest i
// is thrown again, so that the fault that is named does not depend on timing.
void check_each(uint64_t count, const std::function<void(uint64_t)>& check);

}  // namespace crossdot::verify
