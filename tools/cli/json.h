// What the tools' JSON has in common.
#pragma once

#include <nlohmann/json.hpp>

#include "cli/printable.h"
#include "game/notation.h"

namespace crossdot {

using Json = nlohmann::ordered_json;

inline void add_value(Json& json, Value value) {
  json["outcome"] = outcome_word(value.outcome);
  if (value.distance != CROSSDOT_NO_DISTANCE) json["distance"] = value.distance;
  if (value.grundy != CROSSDOT_NO_GRUNDY) json["grundy"] = value.grundy;
}

// The board and the rules, as a table's header has them.
inline void add_game(Json& json, const format::Description& d) {
  json["board"] = printable(d.board);
  json["game"] = printable(d.game);
  json["family"] = words_of(d.family).name;
  json["lattice"] = d.lattice == CROSSDOT_LATTICE_SQUARE ? "square" : "triangular";
  json["cells"] = d.cells();
  if (d.family == Family::mnk) {
    json["k"] = d.k;
    return;
  }
  const Game game = game_of(d);
  if (const auto& own = game.rules.own) {
    Json& entries = json[own->are_pieces ? "pieces" : "move_list"] = Json::array();
    for (const OwnMoves::Entry& entry : own->entries) entries.push_back(move_name(entry.cells));
  } else {
    json["directions"] = direction_letters(d.directions);
    json["min_run"] = d.min_run;
    json["max_run"] = d.max_run == 0 ? Json() : Json(d.max_run);
    json["gaps"] = d.gaps != 0;
  }
  json["normal"] = d.normal_play != 0;
}

}  // namespace crossdot
