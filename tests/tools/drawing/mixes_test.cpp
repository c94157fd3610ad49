// Random positions, drawn in random ways: each reads as itself or is refused, never as another.
#include <random>

#include "readings.h"

namespace crossdot::test {
namespace {

using Strings = std::vector<std::string>;

// One choice from each list below. All zeros is plain rows.
enum Aspect { kSymbols, kGrid, kLabels, kTitle, kRemark, kSaving, kAspects };
using Style = std::array<size_t, kAspects>;

// For an empty cell, a dot or X, and O.
const std::vector<Strings> kDots = {
    {"0", "1"},     {".", "o"},        {"-", "*"},
    {"_", "O"},     {"·", "●"},        {"⬜", "🔴"},
    {"0.0", "1.0"}, {"FALSE", "TRUE"}, {"0.000000000000000000e+00", "1.000000000000000000e+00"},
    {" ", "o"}};
const std::vector<Strings> kMarks = {{".", "X", "O"}, {"-", "x", "o"},        {"_", "X", "0"},
                                     {"⬜", "❌", "⭕"}, {"0", "1", "-1"},       {"0", "1", "2"},
                                     {"b", "x", "o"}, {"0.0", "1.0", "-1.0"}, {" ", "X", "O"}};

struct Grid {
  std::string left, between, right;
  std::string stroke{}, junction{};  // of its rules
  bool boxed = false, markdown = false;
};
const std::vector<Grid> kGrids = {{"", " ", ""},
                                  {"", "", ""},
                                  {"", ",", ""},
                                  {"", ";", ";"},
                                  {"", "\t", ""},
                                  {"\"", "\",\"", "\""},
                                  {"  ", "  ", ""},
                                  {"|", "|", "|"},
                                  {" ", " | ", " ", "---", "+"},
                                  {"| ", " | ", " |", "---", "+", true},
                                  {"│ ", " │ ", " │", "───", "┼", true},
                                  {"| ", " | ", " |", "---", "|", false, true}};

// The first label of the rows, and that of the columns.
const Strings kLabelStarts = {"  ", "1a", "A1", "00", "11", "0A"};
const Strings kTitles = {"", "Level 3\n", "# My board\n\n", "Puzzle\n======\n",
                         "My puzzle\n---------\n"};
const Strings kRemarks = {"", "  <- your turn", " # last move"};
const Strings kLineEnds = {"\n", "\r\n", "\r"};

using Position = std::vector<std::vector<size_t>>;

std::string draw(const Position& position, const Strings& symbols, const Style& style) {
  const Grid& grid = kGrids[style[kGrid]];
  const std::string &starts = kLabelStarts[style[kLabels]], &end = kLineEnds[style[kSaving]];
  const size_t labelled = style[kLabels] != 0 ? 1 : 0, columns = position[0].size() + labelled;
  const auto line = [&](const Strings& cells) {
    std::string text = grid.left;
    for (size_t at = 0; at < cells.size(); ++at) {
      text += cells[at] + (at + 1 == cells.size()                  ? grid.right
                           : at < labelled && grid.between.empty() ? " "
                                                                   : grid.between);
    }
    return text;
  };
  const bool closed = grid.boxed || grid.markdown;
  std::string rule = closed ? grid.junction : "";
  for (size_t at = 0; at < columns; ++at)
    rule += grid.stroke + (closed || at + 1 < columns ? grid.junction : "");
  rule += end;

  std::string text = (style[kSaving] == 1 ? "\xef\xbb\xbf" : "") + kTitles[style[kTitle]] +
                     (grid.boxed ? rule : "");
  Strings header(columns, " ");
  for (size_t at = 1; labelled != 0 && at < columns; ++at)
    header[at][0] = static_cast<char>(starts[1] + at - 1);
  if (labelled != 0 || grid.markdown)
    text += line(header) + end + (grid.stroke.empty() ? "" : rule);
  for (size_t row = 0; row < position.size(); ++row) {
    Strings cells(labelled, std::string(1, static_cast<char>(starts[0] + row)));
    for (const size_t cell : position[row]) cells.push_back(symbols[cell]);
    text += line(cells) + (row == 0 ? kRemarks[style[kRemark]] : "") + end;
    if (grid.boxed || (!grid.stroke.empty() && !grid.markdown && row + 1 < position.size()))
      text += rule;
  }
  return text;
}

class Mixes : public testing::TestWithParam<Family> {
 protected:
  bool marks() const { return GetParam() == Family::mnk; }
  size_t below(size_t count) { return random_() % count; }

  size_t choices(size_t aspect) const {
    return Style{(marks() ? kMarks : kDots).size(),
                 kGrids.size(),
                 kLabelStarts.size(),
                 kTitles.size(),
                 kRemarks.size(),
                 kLineEnds.size()}[aspect];
  }

  // A board of dots has one in each margin, since a drawing with blanks cannot show more.
  Position next_position() {
    Position position(marks() ? 3 : 2 + below(4), std::vector<size_t>(marks() ? 3 : 2 + below(4)));
    if (marks()) {
      for (size_t move = 0, moves = 1 + below(8); move < moves;) {
        size_t& cell = position[below(3)][below(3)];
        if (cell == 0) cell = 1 + move++ % 2;
      }
      return position;
    }
    for (auto& row : position) {
      for (size_t& cell : row) cell = below(3) == 0 ? 0 : 1;
    }
    position[0][0] = position.back().back() = 1;
    return position;
  }

  // Gives whether it was read.
  bool check(const Style& style) {
    const Position position = next_position();
    const Strings& symbols = (marks() ? kMarks : kDots)[style[kSymbols]];
    const std::string &between = kGrids[style[kGrid]].between,
                      text = draw(position, symbols, style);
    // These texts are the very same as those of other positions.
    if (between.empty() && (symbols[0].size() > 4 || symbols[0] == "0.0" || symbols.back() == "-1"))
      return false;
    if (!marks() && symbols[0] == " " && between.find_first_not_of(' ') == std::string::npos)
      return false;
    std::string meant;
    for (const auto& row : position) {
      if (!meant.empty()) meant += '/';
      for (const size_t cell : row) meant += (marks() ? ".XO" : "01")[cell];
    }
    const std::string read = reading_of(text, marks() ? tic_tac_toe() : Premises{});
    refusal = text + read;
    if (read.starts_with("refused")) return false;
    EXPECT_EQ(read, meant) << text;
    return true;
  }

  std::string refusal;

 private:
  std::mt19937 random_{15};
};

TEST_P(Mixes, EachSingleFormIsRead) {
  for (size_t aspect = 0; aspect < kAspects; ++aspect) {
    for (size_t choice = 0; choice < choices(aspect); ++choice) {
      Style style{};
      style[aspect] = choice;
      // A space is a cell between bare marks, and between commas in a board of dots.
      if (aspect == kSymbols && choice + 1 == choices(aspect)) style[kGrid] = marks() ? 1 : 2;
      for (int round = 0; round < 40; ++round) ASSERT_TRUE(check(style)) << refusal;
    }
  }
}

TEST_P(Mixes, AnyMixIsReadOrRefused) {
  constexpr int kRounds = 30000;
  int read = 0;
  for (int round = 0; round < kRounds && !HasFailure(); ++round) {
    Style style{};
    for (size_t aspect = 0; aspect < kAspects; ++aspect)
      style[aspect] = below(3) == 0 ? 0 : below(choices(aspect));
    read += check(style) ? 1 : 0;
  }
  EXPECT_GT(read, kRounds * 9 / 10);
}

INSTANTIATE_TEST_SUITE_P(Families, Mixes, testing::Values(Family::dots, Family::mnk));

}  // namespace
}  // namespace crossdot::test
