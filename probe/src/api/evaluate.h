// crossdot_evaluate, for a library that has extras to hand in.
#pragma once

#include <crossdot/play.h>

#include "engine/engine.h"

namespace crossdot::api {

// It is told the caller's bound on memory, or 0.
using MakeExtras = std::function<Extras(uint64_t memory)>;

crossdot_status evaluate(const crossdot_rules* rules, const crossdot_question* question,
                         const MakeExtras& make_extras, crossdot_answer* answer,
                         crossdot_refusal* why);

}  // namespace crossdot::api
