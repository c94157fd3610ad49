// generate.h and generate.hpp, as a program that links them sees them.
#include <gmock/gmock.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <crossdot/generate.hpp>
#include <fstream>
#include <future>
#include <random>
#include <thread>

#include "support/process.h"

namespace crossdot::test {
namespace {

using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

crossdot_rules on(const char* board, const char* game = nullptr, int value_kind = 0) {
  crossdot_rules rules{};
  rules.board = board;
  rules.game = game;
  rules.value_kind = value_kind;
  return rules;
}

crossdot_generate_options with(const std::function<void(crossdot_generate_options&)>& set) {
  crossdot_generate_options options{};
  set(options);
  return options;
}

// `stops` is told the share that is done, and must outlive the call.
using Stops = std::function<bool(double)>;
crossdot_generate_options watching(Stops& stops) {
  return with([&](auto& options) {
    options.context = &stops;
    options.progress = [](void* context, uint64_t done, uint64_t total) -> int {
      return (*static_cast<Stops*>(context))(static_cast<double>(done) /
                                             static_cast<double>(total));
    };
  });
}

template <class Call>
std::string refusal_of(crossdot_status status, Call call) {
  try {
    call();
  } catch (const Refusal& refusal) {
    EXPECT_EQ(refusal.status(), status) << refusal.what();
    return refusal.what();
  }
  ADD_FAILURE() << "it was not refused";
  return "";
}

std::vector<uint8_t> block_of(const Table& table, uint64_t key) {
  std::vector<uint8_t> block(1 << 20);
  size_t size = 0;
  const crossdot_status status =
      crossdot_read_block(table.get(), key, block.data(), block.size(), &size);
  EXPECT_THAT(status, testing::AnyOf(CROSSDOT_OK, CROSSDOT_NOT_STORED));
  block.resize(status == CROSSDOT_OK ? size : 0);
  return block;
}

void expect_same(const Table& solved, const Table& read) {
  const crossdot_info info = read.info();
  EXPECT_EQ(solved.info().losses, info.losses);
  EXPECT_EQ(solved.info().blocks, info.blocks);
  EXPECT_EQ(solved.info().decoded_bytes, info.decoded_bytes);
  EXPECT_EQ(crossdot_check(solved.get(), nullptr, nullptr), CROSSDOT_OK);
  for (uint64_t key = 0; key >> (info.cells - info.block_cells) == 0; ++key)
    ASSERT_TRUE(block_of(solved, key) == block_of(read, key)) << key;
  std::mt19937_64 random(1);
  std::vector<uint64_t> positions(info.family == CROSSDOT_FAMILY_DOTS ? 500 : 0);
  for (uint64_t& position : positions) {
    position = random() >> (64 - info.cells);
    const crossdot_value one = solved.probe_value(position), other = read.probe_value(position);
    ASSERT_EQ(std::tie(one.outcome, one.distance, one.grundy),
              std::tie(other.outcome, other.distance, other.grundy));
  }
  EXPECT_EQ(solved.probe_batch(positions), read.probe_batch(positions));
}

TEST(Generate, SolvingInMemoryGivesTheTableThatIsWritten) {
  const Sandbox box;
  const crossdot_generate_options force = with([](auto& options) { options.force = 1; });
  for (const char* board : {"1x1", "3x1", "3x3", "tri5", "5x4", "ooooo./oo.ooo/oooooo/.oooo."}) {
    for (const int kind :
         {CROSSDOT_VALUE_OUTCOME, CROSSDOT_VALUE_DISTANCE, CROSSDOT_VALUE_GRUNDY}) {
      for (const char* game : {"crossing-dot", "cram"}) {
        SCOPED_TRACE(testing::Message() << board << ' ' << game << ' ' << kind);
        crossdot_rules rules = on(board, game, kind);
        rules.normal_play = game == std::string("cram");
        generate(box.path("t"), rules, force);
        expect_same(solve(rules), Table(box.path("t")));
      }
    }
  }
  generate(box.path("t"), on(nullptr, "tic-tac-toe"), force);
  expect_same(solve(on(nullptr, "tic-tac-toe")), Table(box.path("t")));
}

TEST(Generate, WritesFullAndCompactTablesAndSparesOtherFiles) {
  const Sandbox box;
  generate(box.path("full"), on("5x4"));
  generate(box.path("compact"), on("5x4"),
           with([](auto& options) { options.compact = 1, options.solve_up_to = 14; }));
  EXPECT_EQ(Table(box.path("compact")).info().solve_up_to, 14);
  EXPECT_THAT(refusal_of(CROSSDOT_IO_ERROR, [&] { generate(box.path("full"), on("4x4")); }),
              HasSubstr("force"));
  generate(box.path("4x4"), on("4x4"));
  EXPECT_EQ(Table(box.path("4x4")).info().losses, 7183);
  EXPECT_EQ(Table(box.path("full")).info().cells, 20);
}

TEST(Generate, EstimatesWhatItRefusesToDo) {
  const crossdot_cost cost = estimate(on("8x7"));
  EXPECT_GT(cost.seconds, 3600);
  EXPECT_GT(cost.disk_bytes, 1e13);
  EXPECT_GE(cost.solve_bytes, uint64_t{1} << 51);
  const Sandbox box;
  EXPECT_THAT(refusal_of(CROSSDOT_TOO_LARGE, [] { solve(on("8x7")); }),
              ContainsRegex("needs .* PiB of memory, but"));
  EXPECT_THAT(refusal_of(CROSSDOT_TOO_LARGE, [&] { generate(box.path("t"), on("8x7")); }),
              HasSubstr("TB of disk"));
  EXPECT_THAT(box.files(), IsEmpty());

  auto bounded = with([](auto& options) { options.threads = 1; });
  bounded.memory_bytes = estimate(on("5x5"), bounded).solve_bytes + 1;
  EXPECT_EQ(solve(on("5x5"), bounded).info().losses, 2434264);
  bounded.memory_bytes -= 2;
  refusal_of(CROSSDOT_TOO_LARGE, [&] { solve(on("5x5"), bounded); });
}

TEST(Generate, NamesWhatIsWrongWithItsArguments) {
  const auto bad = [](const crossdot_rules& rules, const crossdot_generate_options& options) {
    return refusal_of(CROSSDOT_BAD_ARGUMENT, [&] { solve(rules, options); });
  };
  EXPECT_THAT(bad(on("4x4"), with([](auto& options) { options.threads = -1; })),
              HasSubstr("threads"));
  EXPECT_THAT(bad(on("4x4"), with([](auto& options) { options.compact = 1; })), HasSubstr("file"));
  EXPECT_THAT(bad(on("4x4"), with([](auto& options) { options.solve_up_to = 20; })),
              HasSubstr("compact"));
  crossdot_rules pieces = on("3x3");
  pieces.pieces = "oo\n\noooo";
  EXPECT_THAT(bad(pieces, {}), HasSubstr("line 3"));
  refusal_of(CROSSDOT_BAD_ARGUMENT, [] { generate("", on("4x4")); });
  crossdot_table* table = nullptr;
  EXPECT_EQ(crossdot_solve(nullptr, nullptr, &table, nullptr), CROSSDOT_BAD_ARGUMENT);
  pieces.size = sizeof pieces;
  EXPECT_EQ(crossdot_solve(&pieces, nullptr, nullptr, nullptr), CROSSDOT_BAD_ARGUMENT);
  EXPECT_EQ(crossdot_estimate(&pieces, nullptr, nullptr, nullptr), CROSSDOT_BAD_ARGUMENT);
}

TEST(Generate, TellsItsProgressOnTheCallersThread) {
  std::vector<double> shares;
  Stops record = [&, caller = std::this_thread::get_id()](double share) {
    EXPECT_EQ(std::this_thread::get_id(), caller);
    shares.push_back(share);
    return false;
  };
  solve(on("8x4"), watching(record));
  EXPECT_TRUE(std::ranges::is_sorted(shares));
  EXPECT_EQ(shares.front(), 0);
  EXPECT_EQ(shares.back(), 1);
}

TEST(Generate, ACancelledRunLeavesNoTableAndResumesIfItHasShards) {
  const Sandbox box;
  Stops stops = [](double share) { return share > 0.1; };
  crossdot_generate_options options = watching(stops);
  options.threads = 1;
  options.level = 9;
  const auto run = [&] { generate(box.path("t"), on("6x5"), options); };
  refusal_of(CROSSDOT_CANCELLED, run);
  EXPECT_THAT(box.files(), IsEmpty());

  options.memory_bytes = 20 << 20;
  EXPECT_THAT(refusal_of(CROSSDOT_CANCELLED, run), HasSubstr("carries on"));
  EXPECT_THAT(box.files(), ElementsAre("t.partial"));
  options.level = 8;
  EXPECT_THAT(refusal_of(CROSSDOT_IO_ERROR, run), HasSubstr("begun with `level` 9"));
  options.level = 9;
  options.progress = nullptr;
  run();
  EXPECT_THAT(box.files(), ElementsAre("t"));
  EXPECT_EQ(Table(box.path("t")).info().losses, 65862370);
}

TEST(Generate, TwoCallsRunAtOnceAndTheProcessMayThenFork) {
  const auto losses = [] {
    Stops never = [](double) { return false; };
    crossdot_generate_options options = watching(never);
    options.threads = 3;
    return solve(on("5x5"), options).info().losses;
  };
  std::future<uint64_t> other = std::async(std::launch::async, losses);
  EXPECT_EQ(losses(), 2434264);
  EXPECT_EQ(other.get(), 2434264);

  const pid_t child = ::fork();
  if (child == 0) ::_exit(losses() == 2434264 ? 0 : 1);
  int status = -1;
  ::waitpid(child, &status, 0);
  EXPECT_EQ(status, 0);
}

#ifdef __linux__
// The table takes more than the 120 MiB that are left, so it needs shards.
TEST(Generate, PlansForTheAddressSpaceThatTheHostHasLeft) {
  const Sandbox box;
  const auto beside_a_large_mapping = [&] {
    if (::mmap(nullptr, 1500 << 20, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) == MAP_FAILED)
      ::_exit(2);
    rlim_t pages = 0;
    std::ifstream("/proc/self/statm") >> pages;
    const rlimit space{pages * ::getpagesize() + (120 << 20), RLIM_INFINITY};
    if (::setrlimit(RLIMIT_AS, &space) != 0) ::_exit(3);
    generate(box.path("t"), on("8x4"));
    ::_exit(0);
  };
  ASSERT_EXIT(beside_a_large_mapping(), testing::ExitedWithCode(0), "");
  EXPECT_EQ(Table(box.path("t")).info().losses, solve(on("8x4")).info().losses);
}
#endif

}  // namespace
}  // namespace crossdot::test
