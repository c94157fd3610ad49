// The cases of the plain picture.
#include <gmock/gmock.h>

#include <crossdot/play.hpp>
#include <fstream>
#include <nlohmann/json.hpp>

namespace crossdot {
namespace {

TEST(PlainPictures, GiveTheirPositionOrTheirRefusal) {
  const auto cases =
      nlohmann::json::parse(std::ifstream(CROSSDOT_SOURCE_DIR "/tests/cases/pictures.json"));
  ASSERT_FALSE(cases.empty());
  for (const nlohmann::json& each : cases) {
    SCOPED_TRACE(each.dump());
    const auto field = [&](const char* name) { return each.value(name, ""); };
    const Table table = open_game(field("game").c_str(), field("board").c_str());
    try {
      const uint64_t position = parse_position(table, field("text"));
      ASSERT_TRUE(each.contains("position"));
      EXPECT_EQ(position, std::stoull(field("position"), nullptr, 16));
    } catch (const Refusal& refusal) {
      ASSERT_TRUE(each.contains("refused")) << refusal.what();
      EXPECT_EQ(refusal.status(),
                field("refused") == "unreachable" ? CROSSDOT_UNREACHABLE : CROSSDOT_BAD_POSITION);
      EXPECT_THAT(refusal.what(), testing::HasSubstr(field("says")));
    }
  }
}

}  // namespace
}  // namespace crossdot
