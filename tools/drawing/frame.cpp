// The lines of a grid: rules between and around the rows, and bars around the cells.
#include <algorithm>
#include <cstdint>

#include "drawing/stages.h"

namespace crossdot::drawn {
namespace {

constexpr TextView kStrokes = U"-_=~—–‾¯";

bool is_box_drawing(char32_t character) { return character >= 0x2500 && character < 0x2580; }

// Where a rule meets a bar.
bool is_junction(char32_t character) {
  return is_one_of(character, U"+|") ||
         (is_box_drawing(character) && !is_one_of(character, U"─━═┄┈"));
}

bool shows_cell(const Line& line) { return !has_only(line.text, U" \t|"); }

struct Grid {
  std::vector<Line> rows, rules;

  // How many rules stand above each row.
  std::vector<size_t> bands() const {
    std::vector<size_t> counts;
    size_t count = 0;
    for (const Line& row : rows) {
      while (count < rules.size() && rules[count].number < row.number) ++count;
      counts.push_back(count);
    }
    return counts;
  }
};

bool has_bar(const Line& line, const Context& context) {
  return gaps(context)[0] == '|' && has_any(line.text, U"|");
}

// Dashes are cells too, so the other lines have to tell whether a line of them is a rule.
class Dashes {
 public:
  Dashes(const Body& body, const Context& context) : body_(body), context_(context) {
    bool after_dashes = false;
    for (const Line& line : body.lines) {
      const TextView text = line.text;
      if (is_blank(text)) continue;
      const bool dashes = is_dashes(text, context);
      alternate_ = alternate_ && (shown_.empty() || dashes != after_dashes);
      after_dashes = dashes;
      shown_.push_back(&line);
      barred_ = barred_ || has_bar(line, context);
      thin_ += dashes && has_bar(line, context) ? 1 : 0;
      if (dashes) shortest_dashes_ = std::min(shortest_dashes_, trim(text).size());
      const bool rule = is_rule(text, context);
      ruled_ = ruled_ || rule;
      if (dashes || rule) continue;
      const std::vector<TextView> parts = words(text, gaps(context));
      longest_ = std::max(longest_, parts.size() == 1 ? parts[0].size() : parts.size());
      dash_cells_ = dash_cells_ || has_any(text, U"-_");
      other_empties_ = other_empties_ || has_any(text, U".·0") ||
                       text.find(U"  ") != TextView::npos || text.find(U"| |") != TextView::npos;
    }
  }

  bool in_barred_grid() const { return barred_ && shown_.size() > 1; }

  bool are_rule(const Line& line) const {
    if (body_.first_row != 0) return line.cut == 0;  // it had no label
    if (!in_barred_grid()) {
      const TextView text = trim(line.text);
      return alternate_ && shown_.size() > 2 && longest_ > 0 && shortest_dashes_ > longest_ &&
             !has_any(text, U" \t");
    }
    if (!has_bar(line, context_)) return true;
    // -|-|- is a rule below a header, beside other empty cells, or where there are too many rows,
    // but not in a grid whose rules look different.
    if (ruled_ || context_.height() == shown_.size()) return false;
    const bool below_header = &line == shown_[0] ? has_any(body_.title, U"|")
                                                 : &line == shown_[1] && !shows_cell(*shown_[0]);
    return below_header ||
           (!dash_cells_ && (other_empties_ || context_.height() + thin_ == shown_.size()));
  }

 private:
  const Body& body_;
  const Context& context_;
  std::vector<const Line*> shown_;
  size_t longest_ = 0, thin_ = 0;  // the most cells in another line; the lines such as -|-|-
  size_t shortest_dashes_ = SIZE_MAX;
  bool ruled_ = false;  // some line can only be a rule
  bool barred_ = false, alternate_ = true, dash_cells_ = false, other_empties_ = false;
};

Grid find_rules(const Body& body, Context& context) {
  const Dashes dashes(body, context);
  Grid grid;
  for (const Line& line : body.lines) {
    if (is_rule(line.text, context)) {
      // With --dot, strokes can be cells too.
      if (!context.dots.empty() && !has_bar(line, context) && !dashes.in_barred_grid())
        context.skip(line.number, "rule", line.text);
      grid.rules.push_back(line);
    } else if (is_dashes(line.text, context) && dashes.are_rule(line)) {
      if (has_bar(line, context) || !dashes.in_barred_grid())
        context.skip(line.number, "rule", line.text);
      grid.rules.push_back(line);
    } else if (!dashes.in_barred_grid() || !is_blank(line.text)) {
      grid.rows.push_back(line);
    }
  }
  return grid;
}

// Where rules part the rows, each may be padded with lines that have nothing but bars.
void drop_padding(Grid& grid) {
  const std::vector<size_t> bands = grid.bands();
  if (bands.empty() || bands.back() - bands[0] < 2) return;
  std::vector<Line> rows;
  for (size_t index = 0; index < bands.size(); ++index) {
    const Line& line = grid.rows[index];
    if (index == 0 || bands[index] == bands[index - 1] + 1) {
      rows.push_back(line);
    } else if (bands[index] != bands[index - 1] || (shows_cell(line) && shows_cell(rows.back()))) {
      return;
    } else if (shows_cell(line)) {
      rows.back() = line;
    }
  }
  grid.rows = std::move(rows);
}

// A Markdown table has its one rule below its header, which is a row only if it shows a cell.
void read_markdown_header(Grid& grid, Body& body, Context& context) {
  if (grid.rules.size() != 1 || grid.rows.size() < 2 || !has_only(grid.rules[0].text, U"|-: \t") ||
      !has_any(grid.rules[0].text, U"|") || grid.bands()[0] != 0 || grid.bands()[1] != 1) {
    return;
  }
  if (shows_cell(grid.rows[0]) || grid.rows.size() == context.height()) {
    body.joined_rows = std::max<size_t>(body.joined_rows, 2);
    return;
  }
  context.skip(grid.rows[0].number, "empty header", grid.rows[0].text);
  grid.rows.erase(grid.rows.begin());
}

// Which of the outermost bars are the frame. Past one that is not, there is an empty cell.
std::pair<bool, bool> find_sides(const Grid& grid, const Body& body, Context& context) {
  bool left = true, right = true, flush = false;
  for (const Line& row : grid.rows) {
    left = left && trim(row.text).starts_with('|');
    right = right && trim(row.text).ends_with('|');
    flush = flush || (row.text[0] == '|' && row.cut == 0);
  }
  const TextView rule = grid.rules.empty() ? TextView() : trim(grid.rules[0].text);
  const bool closed = !rule.empty() && is_junction(rule.back());
  if (closed || (flush && right)) return {left, right};
  const Line& first = grid.rows[0];
  const size_t fields = std::count(first.text.begin(), first.text.end(), '|') + 1;
  const size_t due = body.labelled_columns != 0 ? body.labelled_columns : context.width();
  if (fields == due) return {false, false};
  if (fields == due + 1 && left) return {true, false};
  if (body.first_row != 0) return {left, right && left && (rule.empty() || fields == due + 2)};
  const size_t bar = first.text.find('|');
  const bool open = !rule.empty() && grid.rules[0].text.find_first_not_of(U" \t") < bar;
  if (!left || !right || open) return {flush && left, false};
  if (rule.empty() && fields != due + 2) {
    context.note(first.number, "read the outer bars as a frame, with no empty cells beyond them");
  }
  return {true, true};
}

bool has_one_cell_a_field(const Line& row, const Context& context) {
  const std::vector<TextView> fields = words(row.text, U"|");
  return std::all_of(fields.begin(), fields.end(), [&](TextView padded) {
    const TextView field = trim(padded, U" \t\"'");
    return field.size() <= 1 || cell_of(field, context) || has_word(field, context);
  });
}

void strip_bars(Grid& grid, Body& body, Context& context) {
  if (!context.marks() && std::none_of(grid.rows.begin(), grid.rows.end(), shows_cell)) {
    refuse(grid.rows[0].number,
           "there is nothing but '|': is it a dot, or a bar between empty cells? Draw o for a dot "
           "and . for none" +
               context.option("or add --dot '|'"));
  }
  auto [left, right] = find_sides(grid, body, context);
  const auto all_rows = [&](auto test) {
    return std::all_of(grid.rows.begin(), grid.rows.end(), test);
  };
  if (!all_rows([&](const Line& row) { return has_one_cell_a_field(row, context); })) {
    // The bars do not part cells, so they can only be a frame.
    left = all_rows([](const Line& row) { return trim(row.text).starts_with('|'); });
    right = all_rows([](const Line& row) { return trim(row.text).ends_with('|'); });
  }
  for (Line& row : grid.rows) {
    if (left) row.cut_start(row.text.find('|') + 1);
    if (right) row.text.resize(std::min(row.text.rfind('|'), row.text.size()));
  }
  body.barred = all_rows([&](const Line& row) { return has_one_cell_a_field(row, context); });
}

}  // namespace

bool is_rule(TextView text, const Context& context) {
  bool stroke = false, sure = false;
  for (const char32_t character : text) {
    const bool drawn = is_one_of(character, kStrokes) || is_box_drawing(character);
    if ((!drawn && !is_one_of(character, U"+|: \t")) || is_one_of(character, context.dots))
      return false;
    stroke = stroke || drawn;
    sure = sure || !is_one_of(character, U"-_| \t");
  }
  const bool long_stroke = text.find(U"--") != TextView::npos || text.find(U"__") != TextView::npos;
  return stroke && (sure || (long_stroke && has_any(text, U"|")));
}

bool is_dashes(TextView text, const Context& context) {
  return has_only(text, U"-_| \t") && has_any(text, U"-_") && !has_any(text, context.dots);
}

void strip_frame(Body& body, Context& context) {
  Grid grid = find_rules(body, context);
  const auto is_barred = [&](const Line& line) { return has_bar(line, context); };
  const size_t barred = std::count_if(grid.rows.begin(), grid.rows.end(), is_barred);
  // Bars on a single line may part its rows, unless they close it too.
  const bool alone = grid.rows.size() == 1 && grid.rules.empty();
  if (barred > 0 && !alone && barred == grid.rows.size()) {
    read_markdown_header(grid, body, context);
    const size_t lines = grid.rows.size();
    drop_padding(grid);
    if (grid.rows.size() < lines) body.joined_rows = grid.rows.size();
    strip_bars(grid, body, context);
  }
  if (!grid.rules.empty() && grid.rows.size() == 2) body.joined_rows = 2;
  body.lines = std::move(grid.rows);
}

}  // namespace crossdot::drawn
