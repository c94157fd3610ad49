#include "tbverify/mnk_rules.h"

#include "tbverify/fault.h"

namespace crossdot::verify {
namespace {

std::string words(MnkValue value) {
  if (value == 0) return "unreachable";
  if (value % 4 == 0) return "no valid value";
  return outcome_word(value % 4) + (" in " + std::to_string(value / 4));
}

}  // namespace

MnkValue look_up(const Table& table, uint64_t position) {
  crossdot_value value{sizeof value, 0, 0};
  const crossdot_status status = crossdot_probe_value(table.handle(), position, &value);
  if (status == CROSSDOT_UNREACHABLE) return 0;
  table.check(status);
  return static_cast<MnkValue>(4 * value.distance + value.outcome);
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
