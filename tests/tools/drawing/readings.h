// What the tests of the reader share: a text's reading as one string, and tables of cases.
#pragma once

#include <gmock/gmock.h>

#include "drawing/game_files.h"
#include "drawing/reader.h"
#include "game/notation.h"
#include "system/error.h"

namespace crossdot::test {

inline Setting on_board(const std::string& name, Family family = Family::dots) {
  Setting setting(family);
  setting.board = find_board(name).value();
  return setting;
}

inline Setting tic_tac_toe() { return on_board("3x3", Family::mnk); }

inline Setting nim() {
  Setting setting;
  setting.rows_only = true;
  return setting;
}

inline Setting with_dot(const std::string& symbols, Setting setting = {}) {
  setting.dot = symbols;
  return setting;
}

// The pictures that a text reads as, or "refused: " and the reason.
inline std::string reading_of(const std::string& text, const Setting& setting = {}) {
  try {
    std::string all;
    for (const Drawing& drawing : read_drawings(text, setting).drawings)
      all += (all.empty() ? "" : " ") + picture(drawing);
    return all;
  } catch (const InputError& error) {
    return std::string("refused: ") + error.what();
  }
}

// The names of the pieces or moves of a text, or "refused: " and the reason.
inline std::string moves_of(const std::string& text, const MoveOptions& options) {
  try {
    std::string all;
    std::vector<std::string> notes;
    for (const OwnMoves::Entry& entry : read_moves(text, options, notes))
      all += (all.empty() ? "" : " ") + move_name(entry.cells);
    return all;
  } catch (const InputError& error) {
    return std::string("refused: ") + error.what();
  }
}

inline std::string notes_of(const std::string& text, const Setting& setting = {}) {
  std::string all;
  for (const std::string& note : read_drawings(text, setting).notes) all += note + '\n';
  return all;
}

inline void expect_read(const std::string& meant, std::initializer_list<const char*> texts,
                        const Setting& setting = {}) {
  for (const char* text : texts) EXPECT_EQ(reading_of(text, setting), meant) << text;
}

inline void expect_refused(const std::string& cause, std::initializer_list<const char*> texts,
                           const Setting& setting = {}) {
  for (const char* text : texts) {
    EXPECT_THAT(reading_of(text, setting),
                testing::AllOf(testing::StartsWith("refused: "), testing::HasSubstr(cause)))
        << text;
  }
}

}  // namespace crossdot::test
