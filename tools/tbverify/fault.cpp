#include "tbverify/fault.h"

#include <algorithm>

#include "game/notation.h"
#include "system/error.h"
#include "system/parallel.h"

namespace crossdot::verify {

void fail(const Table& table, const std::string& fault) {
  throw run_failure(table.name() + ": " + fault);
}

void fail(const Table& table, const WrongValue& wrong) {
  const std::string position =
      is_mnk(table) ? picture(table.game().board, table.game().rules.family, wrong.position)
                    : hex_name(wrong.position);
  std::string fault =
      "wrong value: position " + position + " is stored as " + wrong.stored + ", but ";
  if (wrong.looked_up != wrong.stored) {
    fault += "a symmetric position as " + wrong.looked_up + ", and ";
  }
  fault += wrong.game_over ? "the end rule makes it " : "its successors make it ";
  fail(table, fault + wrong.expected);
}

void fail_dot_value(const Table& table, uint64_t position, Value stored, Value expected) {
  const std::span moves(table.info().masks, table.info().mask_count);
  const auto legal = [&](Mask move) { return contains(position, move); };
  fail(table, {.position = position,
               .stored = value_text(stored),
               .expected = value_text(expected),
               .looked_up = value_text(table.value(position)),
               .game_over = std::none_of(moves.begin(), moves.end(), legal)});
}

void check_each(uint64_t count, const std::function<void(uint64_t)>& check) {
  parallel_for(default_threads(), count, [&](size_t i, int) { check(i); });
}

}  // namespace crossdot::verify
