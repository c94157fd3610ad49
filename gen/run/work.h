// A model of the work in a run, from its solver, its moves and its size.
#pragma once

#include "plan/plan.h"

namespace crossdot {

// The time on one core of a nominal machine. A trial tells how this machine compares with that.
double nominal_seconds(const Plan& plan, double sharding_cost);

}  // namespace crossdot
