// A thin C++17 layer over probe.h: a table that closes itself, and errors as exceptions.
#ifndef CROSSDOT_PROBE_HPP
#define CROSSDOT_PROBE_HPP

#include <crossdot/probe.h>

#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace crossdot {
inline namespace v1 {

class Error : public std::runtime_error {
 public:
  explicit Error(crossdot_status status)
      : std::runtime_error(crossdot_status_text(status)), status_(status) {}

  crossdot_status status() const noexcept { return status_; }

 private:
  crossdot_status status_;
};

// It can be moved but not copied. A call throws Error where probe.h returns an error.
class Table {
 public:
  // The options' `size` need not be set.
  explicit Table(const std::string& path, crossdot_options options = {}) {
    options.size = sizeof options;
    crossdot_table* table = nullptr;
    check(crossdot_open(path.c_str(), &options, &table));
    table_.reset(table);
  }

  // The bytes are borrowed, not copied.
  static Table from_memory(const void* bytes, size_t count, crossdot_options options = {}) {
    options.size = sizeof options;
    crossdot_table* table = nullptr;
    check(crossdot_open_memory(bytes, count, &options, &table));
    return Table(table);
  }

  // Takes over a table that probe.h opened.
  explicit Table(crossdot_table* table) noexcept : table_(table) {}

  // For the calls of probe.h that have no twin here.
  const crossdot_table* get() const noexcept { return table_.get(); }

  crossdot_outcome probe(uint64_t position) const {
    crossdot_outcome outcome = 0;
    check(crossdot_probe(get(), position, &outcome));
    return outcome;
  }

  std::vector<crossdot_outcome> probe_batch(const std::vector<uint64_t>& positions) const {
    std::vector<crossdot_outcome> outcomes(positions.size());
    check(crossdot_probe_batch(get(), positions.data(), positions.size(), outcomes.data()));
    return outcomes;
  }

  crossdot_value probe_value(uint64_t position) const {
    auto value = sized<crossdot_value>();
    check(crossdot_probe_value(get(), position, &value));
    return value;
  }

  std::vector<crossdot_move> moves(uint64_t position) const {
    const crossdot_info facts = info();
    auto count =
        static_cast<size_t>(facts.family == CROSSDOT_FAMILY_DOTS ? facts.mask_count : facts.cells);
    std::vector<crossdot_move> all(count, sized<crossdot_move>());
    check(crossdot_moves(get(), position, all.data(), all.size(), &count));
    all.resize(count);
    all.shrink_to_fit();
    return all;
  }

  // Nothing if the game is over.
  std::optional<crossdot_move> best_move(uint64_t position) const {
    auto move = sized<crossdot_move>();
    const crossdot_status status = crossdot_best_move(get(), position, &move);
    if (status == CROSSDOT_NO_MOVE) return std::nullopt;
    check(status);
    return move;
  }

  crossdot_info info() const {
    auto facts = sized<crossdot_info>();
    check(crossdot_get_info(get(), &facts));
    return facts;
  }

 private:
  struct Close {
    void operator()(crossdot_table* table) const noexcept { crossdot_close(table); }
  };

  static void check(crossdot_status status) {
    if (status != CROSSDOT_OK) throw Error(status);
  }

  template <class Struct>
  static Struct sized() {
    Struct result{};
    result.size = sizeof result;
    return result;
  }

  std::unique_ptr<crossdot_table, Close> table_;
};

}  // namespace v1
}  // namespace crossdot

#endif
