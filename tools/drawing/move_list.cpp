// The grammars of a list of moves: by the names of cells, or by their numbers as graph tools write
// edges. The first move says which it is.
#include <set>

#include "drawing/grammars.h"

namespace crossdot::drawn {
namespace {

constexpr TextView kBetweenCells = U" \t,;\"'+-[]{}():=";

// No name of a cell starts with three letters, short of column 703.
bool is_title(Span line) {
  const Spans parts = words(line, kBetweenCells);
  const auto is_word = [](Span word) {
    return word.size() > 2 && all_of(word.sub(0, 3), is_letter);
  };
  if (none_of(parts, is_word) || has_any(line, U"+{")) return false;
  const auto is_cell = [](Span word) { return number_of(word) >= 0 || number_of(word.sub(1)) > 0; };
  if (parts.size() > 2 && is_cell(parts.back()) && is_cell(parts.end()[-2]))
    refuse(line.line, "this could be a title or hold a move: put # before a title");
  return true;
}

// The lines that hold moves. Of DIMACS, those are the e lines, and its cells count from 1.
Spans move_lines(const Spans& lines, std::optional<int>& first_cell, Context& context) {
  const auto key = [](Span line) {
    return is_blank(trim(line).sub(1, 1)) ? trim(line).sub(0, 1) : Span();
  };
  const bool dimacs = any_of(lines, [&](Span line) { return has_any(key(line), U"pe"); });
  if (dimacs) first_cell = first_cell.value_or(1);
  Spans moves, problem;
  for (Span line : lines) {
    line = trim(line.sub(0, line.find_first_of(U"#%")), U" \t,;\"");
    if (line.empty() || (dimacs && key(line) == U"c")) continue;
    if (key(line) == U"p") {
      problem = words(line);
    } else if (moves.empty() && is_title(line)) {
      context.skip("title", line);
    } else {
      moves.push_back(key(line) == U"e" ? trim(line.sub(1)) : line);
    }
  }
  // Some files list or count each edge in both directions.
  const size_t found = moves.size(), stated = problem.empty() ? found : number_of(problem.back());
  if (stated != found && stated != 2 * found && 2 * stated != found)
    refuse(problem[0].line, "this counts ", problem.back(), " edges, but ", found, " follow");
  return moves;
}

OwnMoves::Entry named_move(Span line) try {
  if (has_only(line, kBetweenCells)) refuse(0, "this move is empty");
  Text move;
  for (const TextView field : words(line, has_any(line, U"+-") ? U"" : kPadding))
    move.append(move.empty() ? U"" : U"+").append(field);
  return {parse_move(to_utf8(move)), line.line};
} catch (const Failure& error) {
  refuse(line.line, error.what());
}

// A line is one move, or several in brackets. An edge may have its data or a fraction after it.
void add_numbered(Span line, std::vector<Spans>& moves) {
  if (!line.starts_with('{') && !line.starts_with('[')) line = line.sub(0, line.find('{'));
  for (const Span group : words(line, U"[]{}()")) {
    Spans cells = words(group, U" \t,;\"+");
    if (cells.size() == 1 && count(cells[0], '-') == 1) cells = split(cells[0], '-');
    if (cells.size() == 3 && has_any(cells[2], U".")) cells.pop_back();
    if (cells.size() > 2 && !has_any(line, U"+{"))
      refuse(line.line,
             "a third number could be a cell, a weight or a neighbour: join cells with +");
    if (!cells.empty()) moves.push_back(cells);
  }
}

Entries numbered_moves(const Spans& lines, std::optional<int> first, const Board& board,
                       Context& context) {
  std::vector<Spans> moves;
  for (const Span& line : lines) add_numbered(line, moves);
  const auto has = [&](int number) {
    return any_of(moves, [&](const Spans& move) { return count(move, number, number_of) != 0; });
  };
  // A contest's input starts with how many cells or edges there are, or both.
  const std::vector<int> head = numbers_in(lines[0]);
  const int others = static_cast<int>(moves.size()) - 1, size = board.size();
  if (others > 0 &&
      all_of(moves.begin() + 1, moves.end(), [](auto& move) { return move.size() == 2; }) &&
      (head == std::vector{size, others} || head == std::vector{size} ||
       head == std::vector{others})) {
    if (head.size() == 2 && others < size && first.value_or(has(0) ? 0 : 1) == 1)
      refuse(lines[0].line,
             "this could be a count or a move: put # before a count, or + in a move");
    context.skip("count", lines[0]);
    moves.erase(moves.begin());
  }
  if (!first && !has(0) && !has(size))
    refuse(0, "its cells could be numbered from 0 or from 1: add --first-cell 0 or --first-cell 1");
  const int from = first.value_or(has(0) ? 0 : 1);
  Entries entries;
  for (const Spans& move : moves) {
    std::set<Cell> cells;
    for (const Span& word : move) {
      const int index = number_of(word) - from;
      if (index < 0 || index >= size)
        refuse(word.line, word, " is not a cell: those of the board are ", from, " to ",
               from + size - 1);
      if (!cells.insert(board.cells[index]).second) refuse(word.line, word, " is named twice");
    }
    entries.push_back({{cells.begin(), cells.end()}, move[0].line});
  }
  return entries;
}

}  // namespace

Entries read_move_list(const Spans& lines, const MoveOptions& options, Context& context) {
  std::optional<int> first_cell = options.first_cell;
  const Spans moves = move_lines(lines, first_cell, context);
  if (moves.empty()) refuse(0, "it has no move: give one a line, as in a1+b1+b2");
  const Spans shown = without(moves, [](Span line) { return has_only(line, kBetweenCells); });
  const bool numbers = !shown.empty() && is_digit(trim(shown[0], kBetweenCells)[0]);
  if (numbers && !options.board)
    refuse(shown[0].line, "numbers of cells need one named board, such as 6x1");
  Entries entries =
      numbers ? numbered_moves(moves, first_cell, options.board(), context) : Entries();
  for (const Span& line : numbers ? Spans() : moves) {
    if (entries.emplace_back(named_move(line)).cells.size() > kMaxCells)
      refuse(line.line, "this move has more cells than any board");
  }
  std::set<std::vector<Cell>> seen;
  std::erase_if(entries, [&](const auto& move) { return !seen.insert(move.cells).second; });
  if (entries.size() > kMaxMasks)
    refuse(entries[kMaxMasks].line, "a game has at most ", kMaxMasks, " moves");
  return entries;
}

}  // namespace crossdot::drawn
