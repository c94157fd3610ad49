#include "tbverify/mnk_rules.h"

#include "game/notation.h"

namespace crossdot::verify {
namespace {

std::string words(MnkValue value) {
  if (value == 0) return "unreachable";
  if (value % 4 == 0) return "no valid value";
  return value_text({value % 4, value / 4});
}

}  // namespace

MnkValue look_up(const Table& table, uint64_t position) try {
  const Value value = table.value(position);
  return static_cast<MnkValue>(4 * value.distance + value.outcome);
} catch (const Failure& error) {
  if (!error.is_bad_input()) throw;
  return 0;  // unreachable
}

void fail_mnk_value(const Table& table, uint64_t position, MnkValue stored, MnkValue expected) {
  const bool valid = stored == 0 || stored % 4 != 0;  // a probe refuses any other
  fail(table, {.position = position,
               .stored = words(stored),
               .expected = words(expected),
               .looked_up = words(valid ? look_up(table, position) : stored),
               .game_over = expected < 4});
}

}  // namespace crossdot::verify
