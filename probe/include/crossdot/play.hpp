// A thin C++17 layer over play.h, for the Table of probe.hpp. No struct's `size` need be set.
#ifndef CROSSDOT_PLAY_HPP
#define CROSSDOT_PLAY_HPP

#include <crossdot/play.h>

#include <crossdot/probe.hpp>

namespace crossdot {
inline namespace v1 {

// What every call here throws. what() names the cause.
class Refusal : public Error {
 public:
  Refusal(crossdot_status cause, const crossdot_refusal& why) : Error(cause), why_(why) {}

  const char* what() const noexcept override {
    return why_.text[0] != '\0' ? why_.text : Error::what();
  }
  crossdot_reason reason() const noexcept { return why_.reason; }
  int column() const noexcept { return why_.column; }
  int row() const noexcept { return why_.row; }

 private:
  crossdot_refusal why_;
};

namespace detail {

// Gives what call(&answer, &why) sets.
template <class Answer, class Call>
Answer answer_of(Answer answer, Call call) {
  crossdot_refusal why{sizeof why, CROSSDOT_REASON_NONE, -1, -1, {}};
  const crossdot_status status = call(&answer, &why);
  if (status != CROSSDOT_OK) throw Refusal(status, why);
  return answer;
}

template <class Call>
Table table_of(Call call) {
  return Table(answer_of<crossdot_table*>(nullptr, call));
}

template <class Call>
crossdot_move move_of(Call call) {
  crossdot_move move{};
  move.size = sizeof move;
  return answer_of(move, call);
}

inline std::string name_of(decltype(&crossdot_move_name) call, const Table& table, uint64_t bits) {
  return answer_of(std::string(), [&](std::string* name, crossdot_refusal*) {
    size_t count = 0;
    const crossdot_status status = call(table.get(), bits, nullptr, 0, &count);
    if (status != CROSSDOT_TOO_SMALL) return status;
    name->resize(count - 1);
    return call(table.get(), bits, name->data(), count, nullptr);
  });
}

// A text with a 0 inside would be read only up to there.
inline const char* whole(const std::string& text) {
  if (text.find('\0') == std::string::npos) return text.c_str();
  throw Refusal(CROSSDOT_BAD_ARGUMENT, {0, CROSSDOT_REASON_NONE, -1, -1, "the text has a 0 byte"});
}

}  // namespace detail

inline Table open_game(crossdot_rules rules, crossdot_options options = {}) {
  rules.size = sizeof rules;
  options.size = sizeof options;
  return detail::table_of(
      [&](auto* table, auto* why) { return crossdot_open_game(&rules, &options, table, why); });
}

inline Table open_game(const char* game, const char* board = nullptr) {
  crossdot_rules rules{};
  rules.game = game;
  rules.board = board;
  return open_game(rules);
}

inline crossdot_answer evaluate(crossdot_rules rules, crossdot_question question) {
  rules.size = sizeof rules;
  question.size = sizeof question;
  return detail::answer_of(
      crossdot_answer{sizeof(crossdot_answer), 0, 0, 0, {}},
      [&](auto* answer, auto* why) { return crossdot_evaluate(&rules, &question, answer, why); });
}

inline Table open_smaller(const Table& larger, const std::string& board) {
  return detail::table_of([&](auto* table, auto* why) {
    return crossdot_open_smaller(larger.get(), detail::whole(board), table, why);
  });
}

inline uint64_t start(const Table& table) {
  return detail::answer_of(
      uint64_t{0}, [&](auto* position, auto*) { return crossdot_start(table.get(), position); });
}

inline std::vector<uint64_t> legal_moves(const Table& table, uint64_t position) {
  return detail::answer_of(std::vector<uint64_t>(), [&](auto* masks, auto*) {
    size_t count = 0;
    const crossdot_status status = crossdot_legal_moves(table.get(), position, nullptr, 0, &count);
    if (status != CROSSDOT_TOO_SMALL) return status;
    masks->resize(count);
    return crossdot_legal_moves(table.get(), position, masks->data(), count, &count);
  });
}

// Nothing while the game goes on.
inline std::optional<crossdot_outcome> result(const Table& table, uint64_t position) {
  const crossdot_outcome outcome = detail::answer_of(
      0, [&](auto* answer, auto*) { return crossdot_result(table.get(), position, answer); });
  return outcome != 0 ? std::optional(outcome) : std::nullopt;
}

inline std::string move_name(const Table& table, uint64_t mask) {
  return detail::name_of(crossdot_move_name, table, mask);
}

inline std::string position_name(const Table& table, uint64_t position) {
  return detail::name_of(crossdot_position_name, table, position);
}

inline uint64_t parse_position(const Table& table, const std::string& text) {
  return detail::answer_of(uint64_t{0}, [&](auto* position, auto* why) {
    return crossdot_parse_position(table.get(), detail::whole(text), position, why);
  });
}

inline crossdot_move parse_move(const Table& table, uint64_t position, const std::string& text) {
  return detail::move_of([&](auto* move, auto* why) {
    return crossdot_parse_move(table.get(), position, detail::whole(text), move, why);
  });
}

inline crossdot_move check_move(const Table& table, uint64_t position, uint64_t mask) {
  return detail::move_of([&](auto* move, auto* why) {
    return crossdot_check_move(table.get(), position, mask, move, why);
  });
}

inline crossdot_move choose_move(const Table& table, uint64_t position,
                                 crossdot_computer& computer) {
  computer.size = sizeof computer;
  return detail::move_of([&](auto* move, auto* why) {
    return crossdot_choose_move(table.get(), position, &computer, move, why);
  });
}

inline int sight(const Table& table, uint64_t position) {
  return detail::answer_of(
      0, [&](auto* least, auto* /*why*/) { return crossdot_sight(table.get(), position, least); });
}

inline std::vector<uint64_t> puzzles(const Table& table, size_t count,
                                     crossdot_puzzle_options options = {}) {
  options.size = sizeof options;
  std::vector<uint64_t> positions(count);
  positions.resize(detail::answer_of(size_t{0}, [&](auto* found, auto* why) {
    return crossdot_puzzles(table.get(), &options, positions.data(), count, found, nullptr, nullptr,
                            why);
  }));
  return positions;
}

}  // namespace v1
}  // namespace crossdot

#endif
