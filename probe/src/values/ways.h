// The ways among which pick.cpp chooses. Each has a file of its own, and gives nothing
// where it does not serve.
#pragma once

#include "values/pick.h"

namespace crossdot {

std::vector<Part> from_a_table(const Question& question);      // fitted.cpp
std::vector<Part> by_all_marks(const Question& question);      // marks.cpp
std::vector<Part> on_the_spot(const Question& question);       // spot.cpp
std::vector<Part> as_a_sum(const Question& question);          // sum.cpp
std::vector<Part> by_a_lent_solver(const Question& question);  // lent.cpp
std::vector<Part> by_search(const Question& question);         // searched.cpp

// For a dot game of any size. Each knows only some of its values.
SourcePtr spot_source(const Game& game, size_t bytes);
SourcePtr search_source(const Question& question, uint64_t effort);

// The most cells of k in a row that are solved in this much memory.
int most_marked_cells(size_t bytes);

// Whether a position's value follows from the Grundy values of its parts.
inline bool adds_up(const Rules& rules) {
  return rules.normal && rules.value != ValueKind::distance;
}

}  // namespace crossdot
