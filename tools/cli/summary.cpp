#include "cli/summary.h"

#include "cli/units.h"
#include "game/notation.h"

namespace crossdot {

std::string expected_time(const Estimate& estimate) {
  return estimate.seconds == 0 ? "under a second" : "about " + format_seconds(estimate.seconds);
}

std::string batch_text(Family family, Value value) {
  return family == Family::mnk ? outcome_word(value.outcome) : value_text(value);
}

Value start_value(const ValueSource& source) { return source.value(source.game().start()); }

std::vector<uint64_t> positions_by_value(const crossdot_info& info) {
  if (info.positions_by_value == nullptr) return {};
  std::vector counts(info.positions_by_value, info.positions_by_value + info.cells + 1);
  while (!counts.empty() && counts.back() == 0) counts.pop_back();
  return counts;
}

uint64_t stored_positions(const format::Description& description) {
  uint64_t count = 0;
  for (int dots = description.solve_up_to + 1; dots <= description.cells(); ++dots) {
    count += binomial(description.cells(), dots);
  }
  return count;
}

std::string summary_fields(const ValueSource& source, bool brief) {
  const crossdot_info& info = source.table()->info();
  const FamilyWords words = words_of(source.game().rules.family);
  std::string text =
      format_field(words.start, batch_text(source.game().rules.family, start_value(source)));
  text += format_field("positions", format_count(info.positions));
  if (!brief || words.has_draws) text += format_field("won positions", format_count(info.wins));
  text += format_field("lost positions", format_count(info.losses));
  if (words.has_draws) text += format_field("drawn positions", format_count(info.draws));
  if (const std::vector<uint64_t> counts = positions_by_value(info); !counts.empty()) {
    text += format_field("largest value", std::to_string(counts.size() - 1));
  }
  if (source.table()->description().is_compact()) {
    const std::string limit = std::to_string(info.solve_up_to);
    text += format_field("stored",
                         "the " + format_count(stored_positions(source.table()->description())) +
                             " positions with more than " + limit + " dots");
    text += format_field("solved when asked", "those with up to " + limit + " dots");
  }
  if (info.file_bytes == 0) return text;  // it was solved into memory
  return text + format_field("size", format_bytes(static_cast<double>(info.file_bytes)));
}

}  // namespace crossdot
