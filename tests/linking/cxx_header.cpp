// Checks each call of probe.hpp, as a program outside the checkout. Takes the folder of the tables.
#include <crossdot/probe.hpp>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <iterator>
#include <type_traits>

namespace {

using crossdot::Table;

static_assert(!std::is_copy_constructible_v<Table>);
static_assert(std::is_nothrow_move_constructible_v<Table>);

void expect(bool holds, const char* what) {
  if (!holds) throw std::logic_error(what);
}

template <class Call>
crossdot_status status_of(Call call) {
  try {
    call();
    return CROSSDOT_OK;
  } catch (const crossdot::Error& error) {
    expect(error.what() == std::string(crossdot_status_text(error.status())), "the error's text");
    return error.status();
  }
}

auto open_files() {
  return std::distance(std::filesystem::directory_iterator("/proc/self/fd"), {});
}

void check_answers(const Table& table) {
  expect(table.probe(0x17de) == CROSSDOT_WIN, "probe");
  expect(table.probe_batch({0x17de, 1}) == std::vector<int>{CROSSDOT_WIN, CROSSDOT_LOSS}, "batch");
  expect(table.probe_batch({}).empty(), "an empty batch");
  expect(table.moves(0x17de).size() == 35 && table.moves(0xffff).size() == 92, "moves");
  expect(table.moves(0).empty() && !table.best_move(0), "the end of the game");
  expect(table.best_move(0x17de).value_or(crossdot_move{}).mask == 0x12, "best_move");
  expect(table.info().losses == 7183, "info");
  expect(status_of([&] { table.probe(1 << 16); }) == CROSSDOT_BAD_POSITION, "a bad position");
}

void check_ownership(const std::string& path) {
  const auto before = open_files();
  {
    crossdot_table* handle = nullptr;
    expect(crossdot_open(path.c_str(), nullptr, &handle) == CROSSDOT_OK, "crossdot_open");
    Table first(handle), second(path);
    expect(open_files() == before + 2, "a file for each table");
    second = std::move(first);
    expect(second.get() == handle && open_files() == before + 1, "assigning closes the old table");
  }
  expect(open_files() == before, "the destructor closes the table");
}

void check_memory(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  std::string bytes(std::istreambuf_iterator<char>(file), {});
  check_answers(Table::from_memory(bytes.data(), bytes.size()));

  crossdot_options options{};
  options.preload = 1;
  const Table preloaded = Table::from_memory(bytes.data(), bytes.size(), options);
  bytes.assign(bytes.size(), '\0');
  check_answers(preloaded);
}

}  // namespace

int main(int argc, char** argv) {
  try {
    expect(argc == 2, "one argument");
    const std::string folder = argv[1], dots = folder + "/4x4.cdtb";
    check_answers(Table(dots));
    check_ownership(dots);
    check_memory(dots);
    expect(status_of([&] { return Table(folder + "/none"); }) == CROSSDOT_NOT_FOUND, "no file");

    const Table tic_tac_toe(folder + "/3x3-tic-tac-toe.cdtb");
    const crossdot_value start = tic_tac_toe.probe_value(0);
    expect(start.outcome == CROSSDOT_DRAW && start.distance == 9, "probe_value");
    expect(tic_tac_toe.moves(0).size() == 9, "more moves than winning lines");
  } catch (const std::exception& error) {
    std::cerr << "FAILED: " << error.what() << '\n';
    return 1;
  }
}
