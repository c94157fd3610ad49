#include "tbgen/json.h"

#include "cli/json.h"
#include "cli/summary.h"

namespace crossdot {

std::string summary_json(const ValueSource& table, bool is_kept) {
  const crossdot_info& info = table.table()->info();
  Json json{{"board", printable(info.board)}, {"game", printable(info.game)}};
  add_value(json, start_value(table));
  json["positions"] = info.positions;
  json["losses"] = info.losses;
  if (words_of(table.description().family).has_draws) json["draws"] = info.draws;
  if (is_kept) json["table"] = printable(table.table()->name());
  return json.dump() + '\n';
}

}  // namespace crossdot
