// Any bytes as a position, a move or a board of play.h: each is read so that its name gives it
// back, or refused with a text.
#include <crossdot/play.hpp>
#include <cstdlib>
#include <cstring>

namespace {

using crossdot::Table;

void expect(bool holds) {
  if (!holds) std::abort();
}

template <class Read>
void unless_refused(Read read) {
  try {
    read();
  } catch (const crossdot::Refusal& refusal) {
    expect(refusal.status() != CROSSDOT_IO_ERROR && refusal.status() != CROSSDOT_OUT_OF_MEMORY);
    expect(std::strlen(refusal.what()) > 0 && std::strpbrk(refusal.what(), "\n\xff") == nullptr);
    expect((refusal.status() == CROSSDOT_ILLEGAL_MOVE) == (refusal.reason() != 0));
  }
}

void check(const Table& table, const std::string& text) {
  std::optional<uint64_t> position, mask;
  std::optional<Table> smaller;
  const uint64_t first = table.moves(start(table)).front().position;
  unless_refused([&] { position = parse_position(table, text); });
  unless_refused([&] { mask = parse_move(table, first, text).mask; });
  unless_refused([&] { smaller = open_smaller(table, text); });
  if (position) {
    table.probe(*position);
    expect(parse_position(table, position_name(table, *position)) == *position);
  }
  if (mask) expect(parse_move(table, first, move_name(table, *mask)).mask == *mask);
  if (smaller) {
    const uint64_t full = start(*smaller);
    expect(parse_position(*smaller, position_name(*smaller, full)) == full);
    smaller->best_move(full);
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  static const Table tables[] = {crossdot::open_game("crossing-dot", "4x3"),
                                 crossdot::open_game("juvavum", "3x3"),
                                 crossdot::open_game("nimbi"), crossdot::open_game("tic-tac-toe")};
  for (const Table& table : tables) check(table, {reinterpret_cast<const char*>(data), size});
  return 0;
}
