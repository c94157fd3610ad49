// Typed moves, seeded games and puzzles, which the JavaScript package gives too.
#include <gmock/gmock.h>

#include <crossdot/play.hpp>
#include <fstream>
#include <nlohmann/json.hpp>

namespace crossdot {
namespace {

nlohmann::json cases(const char* kind) {
  return nlohmann::json::parse(std::ifstream(CROSSDOT_SOURCE_DIR "/tests/cases/levels.json"))[kind];
}

Table game_of(const nlohmann::json& each) {
  const std::string game = each["game"], board = each["board"], value = each.value("value", "");
  crossdot_rules rules{};
  rules.game = game.c_str();
  rules.board = board.c_str();
  rules.normal_play = each.value("normal", false) ? 1 : 0;
  rules.value_kind = value == "distance" ? CROSSDOT_VALUE_DISTANCE
                     : value == "grundy" ? CROSSDOT_VALUE_GRUNDY
                                         : CROSSDOT_VALUE_OUTCOME;
  return open_game(rules);
}

TEST(MoveCases, EachTextGivesItsMoveOrItsReason) {
  const std::string reasons[] = {"",      "not-a-move",  "game-over", "outside", "hole",
                                 "taken", "not-in-line", "length",    "gap",     "shape"};
  const auto all =
      nlohmann::json::parse(std::ifstream(CROSSDOT_SOURCE_DIR "/tests/cases/moves.json"));
  ASSERT_FALSE(all.empty());
  for (const nlohmann::json& each : all) {
    const Table game = game_of(each);
    try {
      const crossdot_move move =
          parse_move(game, parse_position(game, each["position"]), each["text"]);
      EXPECT_EQ(move_name(game, move.mask), each.value("name", "")) << each.dump();
    } catch (const Refusal& refusal) {
      EXPECT_EQ(reasons[refusal.reason()], each.value("reason", "?")) << each.dump();
    }
  }
}

TEST(LevelCases, EachLevelPlaysItsGameAgainstItself) {
  ASSERT_FALSE(cases("games").empty());
  for (const nlohmann::json& each : cases("games")) {
    const Table game = game_of(each);
    const std::string level = each["level"];
    crossdot_computer computer{0, level.c_str(), each["seed"], 0};
    std::string moves;
    for (uint64_t position = start(game); !result(game, position);) {
      const crossdot_move move = choose_move(game, position, computer);
      moves += (moves.empty() ? "" : " ") + move_name(game, move.mask);
      position = move.position;
    }
    EXPECT_EQ(moves, each.value("moves", "")) << each.dump();
  }
}

TEST(LevelCases, EachSeedFindsItsPuzzles) {
  ASSERT_FALSE(cases("puzzles").empty());
  for (const nlohmann::json& each : cases("puzzles")) {
    const std::string difficulty = each.value("difficulty", "");
    crossdot_puzzle_options options{};
    options.seed = each["seed"];
    options.difficulty = difficulty.empty() ? nullptr : difficulty.c_str();
    std::vector<uint64_t> expected;
    for (const std::string position : each["positions"])
      expected.push_back(std::stoull(position, nullptr, 16));
    EXPECT_EQ(puzzles(game_of(each), expected.size(), options), expected) << each.dump();
  }
}

}  // namespace
}  // namespace crossdot
