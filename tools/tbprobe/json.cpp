#include "tbprobe/json.h"

#include <nlohmann/json.hpp>

#include "cli/printable.h"
#include "cli/summary.h"
#include "game/notation.h"

namespace crossdot {
namespace {

using Json = nlohmann::ordered_json;

void add_value(Json& json, Value value) {
  json["outcome"] = outcome_word(value.outcome);
  if (value.distance != CROSSDOT_NO_DISTANCE) json["distance"] = value.distance;
}

Json move_json(const Query& query, const crossdot_move& move) {
  Json json{{"move", move_name(query.board, move.mask)}};
  if (query.numbered) json["mask"] = hex_name(move.mask);
  add_value(json, value_of(move));
  return json;
}

Json position_json(const Query& query) {
  Json json{{"board", printable(query.board.name)}};
  if (query.numbered) json["position"] = hex_name(query.position);
  return json;
}

}  // namespace

std::string answer_json(const Answer& answer) {
  Json json = position_json(answer.query);
  add_value(json, answer.value);
  if (answer.detail.best_move) {
    json["best_move"] = answer.best_move ? move_json(answer.query, *answer.best_move) : Json();
  }
  if (answer.detail.moves) {
    Json& moves = json["moves"] = Json::array();
    for (const crossdot_move& move : answer.moves) moves.push_back(move_json(answer.query, move));
  }
  return json.dump() + '\n';
}

std::string puzzle_json(const Board& board, const Puzzle& puzzle) {
  const Query query{board, puzzle.position};
  Json json = position_json(query);
  json["picture"] = picture(board, Family::dots, puzzle.position);
  add_value(json, value_of(puzzle.solution));
  json["best_move"] = move_json(query, puzzle.solution);
  return json.dump() + '\n';
}

std::string info_json(const Oracle& oracle) {
  const crossdot_info& info = oracle.table().info();
  const auto by_dots = [&](const uint64_t* counts) {
    return std::vector(counts, counts + info.cells + 1);
  };
  Json json{{"table", printable(oracle.table().name())},
            {"board", printable(info.board)},
            {"game", printable(info.game)},
            {"family", words_of(oracle.description().family).name},
            {"lattice", info.lattice == CROSSDOT_LATTICE_SQUARE ? "square" : "triangular"},
            {"cells", info.cells}};
  json.update(info.family == CROSSDOT_FAMILY_MNK
                  ? Json{{"k", info.k}}
                  : Json{{"directions", direction_letters(info.directions)},
                         {"min_run", info.min_run},
                         {"max_run", info.max_run == 0 ? Json() : Json(info.max_run)},
                         {"gaps", info.gaps != 0},
                         {"normal", info.normal_play != 0}});
  json.update(Json{{"symmetries", info.symmetry_count},
                   {"start", outcome_word(start_value(oracle).outcome)},
                   {"positions", info.positions},
                   {"wins", info.wins},
                   {"losses", info.losses},
                   {"draws", info.draws},
                   {"wins_by_dots", by_dots(info.wins_by_dots)},
                   {"losses_by_dots", by_dots(info.losses_by_dots)},
                   {"draws_by_dots", by_dots(info.draws_by_dots)},
                   {"file_bytes", info.file_bytes},
                   {"format_version", info.format_version},
                   {"generator", printable(info.generator)}});
  if (oracle.description().is_compact()) {
    json.update(Json{{"solve_up_to", info.solve_up_to},
                     {"stored_positions", stored_positions(oracle.description())}});
  }
  return json.dump() + '\n';
}

}  // namespace crossdot
