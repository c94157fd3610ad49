#include "run/work.h"

#include <cmath>

#include "plan/block_memory.h"
#include "plan/block_moves.h"
#include "solve/dots/kernel.h"

namespace crossdot {
namespace {

// All in nanoseconds, of which only the proportions matter. `tools/bench estimates` checks them.
constexpr double kSetUp = 2e5, kSetUpForAMove = 500;
// The fast solver: a block's byte apart from its lifts, and in an ordinary game with them; a lift
// of one vector; and a test of whether a block has an outer move.
constexpr double kByte = 2, kOrdinaryByte = 5, kLift = 1, kOuterMove = 1;
// A move inside a vector is lifted in each of about this many rounds.
constexpr double kRounds = 4;
// Distances and Grundy values cost this share of the outcomes for each number that they can be.
constexpr double kNumber = 0.25;
// The plain solver needs all moves for an outcome only in a lost position, so a move costs a share
// of a try.
constexpr double kPlainPosition = 15, kPlainMove = 0.15;
// A position of k in a row.
constexpr double kMnkPosition = 20;
// zstd's time for a byte, which grows by about this factor with each level.
constexpr double kCompressedByte = 1, kLevelFactor = 1.3;

// The share of all sets of cells that contain these.
double chance(Mask cells) { return std::ldexp(1, -std::popcount(cells)); }

double stored_positions(const Plan& plan) {
  return plan.decoded_bytes * 8 / format::value_bits(plan.description.game.rules.value);
}

double fast_solver(const Plan& plan) {
  const format::Description& d = plan.description;
  const BlockMoves moves(d, KeySpace(d));
  const int vector_bits = find_kernel(plan.settings.instruction_set).vector_bits;
  double lifts = 0;  // for the average vector
  for (const Mask move : moves.inner) {
    lifts += move >> vector_bits == 0 ? kRounds : chance(move >> vector_bits);
  }
  for (const OuterMove& move : moves.outer) {
    for (const Mask part : move.inner_parts) {
      lifts += chance(move.key_part) * chance(part >> vector_bits);
    }
  }
  const double positions = stored_positions(plan);
  return std::max(1.0, kNumber * BlockMemory(d).rows(d.cells())) *
             (positions / 8 * kByte + std::ldexp(positions, -vector_bits) * lifts * kLift) +
         std::ldexp(positions, -d.block_cells) * static_cast<double>(moves.outer.size()) *
             kOuterMove;
}

double solver(const Plan& plan) {
  const format::Description& d = plan.description;
  if (plan.settings.solver == Solver::retrograde) return plan.decoded_bytes * kMnkPosition;
  const auto moves = static_cast<double>(d.game.masks.size());
  if (plan.settings.solver == Solver::fast) return moves * kSetUpForAMove + fast_solver(plan);
  return std::ldexp(
      kPlainPosition + moves * (d.game.rules.value == ValueKind::outcome ? kPlainMove : 1),
      d.cells());
}

}  // namespace

double nominal_seconds(const Plan& plan, double sharding_cost) {
  const double compressing = kCompressedByte * std::pow(kLevelFactor, plan.settings.level);
  const double loading = kOrdinaryByte * (sharding_cost - 1);
  return 1e-9 * (kSetUp + solver(plan) + plan.decoded_bytes * (compressing + loading));
}

}  // namespace crossdot
