// What the calls of play.h share: refusals in words, and their texts and rules.
#pragma once

#include <crossdot/play.h>

#include "api/handle.h"
#include "game/text.h"
#include "play/plain_text.h"
#include "play/referee.h"

namespace crossdot::api {

template <>
inline constexpr std::array kEarlierSizes<crossdot_rules>{offsetof(crossdot_rules, pieces)};
template <>
inline constexpr std::array kEarlierSizes<crossdot_puzzle_options>{
    offsetof(crossdot_puzzle_options, difficulty),
    offsetof(crossdot_puzzle_options, difficulty) + sizeof(const char*)};

// Copies as many whole characters as fit before a final 0.
inline void copy_printable(std::string_view text, std::span<char> room) {
  room[printable(text, room.size() - 1).copy(room.data(), room.size())] = '\0';
}

// As guarded(), but it also says why.
template <class Body>
crossdot_status explained(crossdot_refusal* why, Body body) noexcept {
  if (why != nullptr && why->size < sizeof *why) return CROSSDOT_BAD_ARGUMENT;
  crossdot_refusal refusal{0, CROSSDOT_REASON_NONE, -1, -1, {}};
  const crossdot_status status = guarded([&] {
    try {
      body();
    } catch (const IllegalMove& error) {
      refusal = {0, error.reason, error.cell.column, error.cell.row, {}};
      copy_printable(error.what(), refusal.text);
      throw;
    } catch (const Failure& error) {
      copy_printable(error.what(), refusal.text);
      throw;
    }
  });
  if (status != CROSSDOT_OK && refusal.text[0] == '\0')
    copy_printable(crossdot_status_text(status), refusal.text);
  if (why != nullptr) deliver(refusal, why, why->size);
  return status;
}

// Refuses a text that is null or too long.
std::string text_of(const char* text, size_t most_bytes = CROSSDOT_MAX_TEXT);

// The table's game, which must be small enough to draw.
const Game& drawable(const crossdot_table* table);

RuleOptions options_of(const crossdot_rules& rules);

// The caller's rules may be of any released size.
Game game_named(const crossdot_rules* rules, decltype(&resolve_game) resolve = resolve_game);

}  // namespace crossdot::api
