// A position in normal play as the sum of its parts: its Grundy value is the XOR of theirs.
#pragma once

#include "engine/question.h"

namespace crossdot {

// `ask` answers one part, beside a heap that stands for the others.
Answer add_up(const Question& question, const Rules& rules, search::Budget& budget,
              const std::function<Answer(const Question&)>& ask);

// From the Grundy values of a game, its values of this kind beside a heap.
SourcePtr beside_heap(SourcePtr grundy_values, int heap, ValueKind kind);

}  // namespace crossdot
