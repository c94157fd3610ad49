#include "known.h"

#include <algorithm>
#include <bit>
#include <fstream>
#include <iterator>
#include <set>
#include <stdexcept>

namespace crossdot::test {
namespace {

// Every run of `shortest` to `longest` cells along a row, column or diagonal.
std::vector<uint64_t> runs(int width, int height, int shortest, int longest) {
  std::set<uint64_t> found;
  for (const auto& [across, down] : {std::pair{1, 0}, {0, 1}, {1, 1}, {-1, 1}}) {
    for (int first = 0; first < width * height; ++first) {
      uint64_t run = 0;
      for (int x = first % width, y = first / width; x >= 0 && x < width && y < height;
           x += across, y += down) {
        run |= uint64_t{1} << (y * width + x);
        if (std::popcount(run) >= shortest && std::popcount(run) <= longest) found.insert(run);
      }
    }
  }
  return {found.begin(), found.end()};
}

Known load(const std::string& name, const std::string& file, std::vector<uint64_t> masks) {
  const std::string path = CROSSDOT_SOURCE_DIR "/tests/tables/" + file;
  std::ifstream in(path, std::ios::binary);
  if (!in) throw std::runtime_error("cannot read " + path);
  return {name, path, {std::istreambuf_iterator<char>(in), {}}, std::move(masks), {}};
}

Known with_dot_answers(Known known, int cells) {
  std::vector<bool> lost;
  for (uint64_t position = 0; position >> cells == 0; ++position) {
    const auto wins = [&](uint64_t move) {
      return (position & move) == move && lost[position ^ move];
    };
    lost.push_back(position != 0 && std::none_of(known.masks.begin(), known.masks.end(), wins));
    known.answers[position] = {CROSSDOT_OK, lost.back() ? CROSSDOT_LOSS : CROSSDOT_WIN,
                               CROSSDOT_NO_DISTANCE};
  }
  return known;
}

// Minimax over the positions that play reaches. A score is 100 less the distance for a win, its
// negative for a loss, and 0 for a draw.
int search(Known& known, uint64_t position) {
  const int marks = std::popcount(position), half = marks % 2 * 32;
  if (!known.answers.contains(position)) {
    const uint64_t last = position >> (32 - half) & 511, marked = position | position >> 32;
    const bool over = std::any_of(known.masks.begin(), known.masks.end(),
                                  [&](uint64_t line) { return (last & line) == line; });
    int best = marks == 9 && !over ? 0 : -100;
    for (int cell = 0; cell < 9 && !over; ++cell) {
      if ((marked >> cell & 1) != 0) continue;
      const int reply = search(known, position | uint64_t{1} << (half + cell));
      best = std::max(best, reply == 0 ? 0 : reply > 0 ? 1 - reply : -1 - reply);
    }
    known.answers[position] = best == 0  ? Answer{CROSSDOT_OK, CROSSDOT_DRAW, 9 - marks}
                              : best > 0 ? Answer{CROSSDOT_OK, CROSSDOT_WIN, 100 - best}
                                         : Answer{CROSSDOT_OK, CROSSDOT_LOSS, 100 + best};
  }
  const Answer answer = known.answers[position];
  return (answer.outcome - CROSSDOT_DRAW) * (100 - answer.distance);
}

}  // namespace

std::ostream& operator<<(std::ostream& stream, const Answer& answer) {
  return stream << crossdot_status_text(answer.status) << ", outcome " << answer.outcome
                << ", distance " << answer.distance;
}

std::ostream& operator<<(std::ostream& stream, const Known* known) { return stream << known->name; }

Answer ask(const crossdot_table* table, uint64_t position) {
  auto value = sized<crossdot_value>();
  const crossdot_status status = crossdot_probe_value(table, position, &value);
  return {status, value.outcome, value.distance};
}

const Known& known_dots() {
  static const Known dots = with_dot_answers(load("dots", "v1-4x3.cdtb", runs(4, 3, 1, 4)), 12);
  return dots;
}

const Known& known_compact() {
  static const Known compact =
      with_dot_answers(load("compact", "v2-4x4-compact.cdtb", runs(4, 4, 1, 4)), 16);
  return compact;
}

const Known& known_marks() {
  static const Known marks = [] {
    Known known = load("marks", "v1-tic-tac-toe.cdtb", runs(3, 3, 3, 3));
    search(known, 0);
    return known;
  }();
  return marks;
}

Opened open_file(const std::string& path, const crossdot_options& options) {
  crossdot_table* table = nullptr;
  const crossdot_status status = crossdot_open(path.c_str(), &options, &table);
  return {status, {table, crossdot_close}};
}

Opened open_bytes(const std::vector<uint8_t>& bytes, const crossdot_options& options) {
  crossdot_table* table = nullptr;
  const crossdot_status status = crossdot_open_memory(bytes.data(), bytes.size(), &options, &table);
  return {status, {table, crossdot_close}};
}

crossdot_info info_of(const crossdot_table* table) {
  auto info = sized<crossdot_info>();
  if (crossdot_get_info(table, &info) != CROSSDOT_OK) throw std::runtime_error("no table is open");
  return info;
}

Score score(const crossdot_table* table, const Known& known) {
  Score total;
  for (const auto& [position, expected] : known.answers) {
    const Answer answer = ask(table, position);
    if (answer == expected) continue;
    const bool blames_table =
        answer.status == CROSSDOT_DAMAGED || answer.status == CROSSDOT_IO_ERROR;
    ++(blames_table ? total.refused : total.wrong);
  }
  return total;
}

}  // namespace crossdot::test
