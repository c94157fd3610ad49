// The calls of probe.h that rank moves.
#include "values/moves.h"

#include "api/handle.h"

using namespace crossdot;
using namespace crossdot::api;

crossdot_status crossdot_moves(const crossdot_table* table, uint64_t position, crossdot_move* moves,
                               size_t capacity, size_t* count) {
  return guarded([&] {
    need(count);
    if (capacity != 0) need_struct(moves);
    *count = source_of(table).legal_moves(position).size();
    require(*count <= capacity, CROSSDOT_TOO_SMALL);
    const auto ranked = ranked_moves(source_of(table), position);
    for (size_t i = 0; i < ranked.size(); ++i) {
      deliver(ranked[i], reinterpret_cast<char*>(moves) + i * moves->size, moves->size);
    }
  });
}

crossdot_status crossdot_best_move(const crossdot_table* table, uint64_t position,
                                   crossdot_move* move) {
  return guarded([&] {
    need_struct(move);
    const auto best = best_move(source_of(table), position);
    require(best.has_value(), CROSSDOT_NO_MOVE);
    require(value_of(*best) != kUnknown, CROSSDOT_UNKNOWN);
    deliver(*best, move, move->size);
  });
}
