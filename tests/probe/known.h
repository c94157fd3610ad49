// The committed tables, and their values as plain searches find them. This uses nothing but the
// library's public header, so that tests/fuzz can build it too.
#pragma once

#include <crossdot/probe.h>

#include <map>
#include <memory>
#include <ostream>
#include <string>
#include <vector>

namespace crossdot::test {

struct Answer {
  crossdot_status status = CROSSDOT_OK;
  crossdot_outcome outcome = 0;
  int distance = 0;

  bool operator==(const Answer&) const = default;
};

std::ostream& operator<<(std::ostream& stream, const Answer& answer);

Answer ask(const crossdot_table* table, uint64_t position);

struct Known {
  std::string name, path;
  std::vector<uint8_t> bytes;
  std::vector<uint64_t> masks;         // ascending
  std::map<uint64_t, Answer> answers;  // every valid position
};

std::ostream& operator<<(std::ostream& stream, const Known* known);

// Crossing-dot on 4x3 and tic-tac-toe, both with many small blocks in several pages.
const Known& known_dots();
const Known& known_marks();

// Crossing-dot on 4x4, compact, with the positions of up to 12 dots left out.
const Known& known_compact();

using Handle = std::unique_ptr<crossdot_table, decltype(&crossdot_close)>;

template <class Struct>
Struct sized() {
  Struct empty{};
  empty.size = sizeof empty;
  return empty;
}

constexpr crossdot_options kCached{sizeof(crossdot_options), 0, 0, 0, 0};
constexpr crossdot_options kUncached{sizeof(crossdot_options), 1, 0, 0, 0};
constexpr crossdot_options kPreloaded{sizeof(crossdot_options), 0, 1, 0, 0};

// The handle is null unless the status is CROSSDOT_OK.
struct Opened {
  crossdot_status status;
  Handle handle;

  operator const crossdot_table*() const { return handle.get(); }
};

Opened open_file(const std::string& path, const crossdot_options& options = kCached);
Opened open_bytes(const std::vector<uint8_t>& bytes, const crossdot_options& options = kCached);

crossdot_info info_of(const crossdot_table* table);

// How many valid positions get a wrong value, and how many an error.
struct Score {
  int wrong = 0, refused = 0;

  bool perfect() const { return wrong == 0 && refused == 0; }
};
Score score(const crossdot_table* table, const Known& known);

}  // namespace crossdot::test
