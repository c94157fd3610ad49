// The kernel's loops for distances and Grundy values. kernel.cpp includes it after kernel-inl.h.
//
// A vector's *row* has a set for each number: the positions that have a move to that number.

HWY_BEFORE_NAMESPACE();
namespace crossdot::HWY_NAMESPACE {

constexpr int kVectorBits = kWordBits + std::countr_zero(kLanes);
// Successors are asked for this many vectors before they are read.
constexpr size_t kAhead = 64 / kLanes;
constexpr int kMaxNumbers = kMaxCells + 1;

HWY_INLINE bool is_empty(Vector x) { return hn::AllTrue(Tag(), hn::Eq(x, hn::Zero(Tag()))); }

// The positions of a set whose bits in these planes spell a number.
template <int kPlanes>
HWY_INLINE Vector spelling(int number, const Vector* planes, Vector set) {
  for (int p = kPlanes - 1; p >= 0; --p)
    set = (number >> p & 1) != 0 ? hn::And(planes[p], set) : hn::AndNot(planes[p], set);
  return set;
}

// Adds to a row the numbers, all below `count`, that these moves reach from vector v. The low two
// planes and the others are decoded apart, so that a number costs one instruction and a register.
template <int kCount = 8>
void see_from(size_t v, int count, const Schedule& schedule, const NumberBlock& block,
              std::span<const Reach> reaches, Word* row) {
  if constexpr (kCount < kMaxNumbers) {
    constexpr int kMore = kCount == 32 ? 64 : kCount + 4;
    if (count > kCount) return see_from<kMore>(v, count, schedule, block, reaches, row);
  }
  constexpr int kPlanes = std::bit_width(kCount - 1U);
  const Vector all = hn::Not(hn::Zero(Tag()));
  const size_t stride = block.planes;
  Vector seen[kCount];
  HWY_UNROLL(32)
  for (Vector& set : seen) set = hn::Zero(Tag());
  for (const Reach& reach : reaches) {
    if ((reach.offset & ~v) != 0) continue;
    Vector planes[kPlanes], movable = all;
    for (int p = 0; p < kPlanes; ++p)
      planes[p] = load(reach.planes, (v ^ reach.offset) * stride + p);
    for (int p = 0; p < kPlanes; ++p)
      __builtin_prefetch(
          reach.planes + (((v + kAhead) & ~size_t{reach.offset}) * stride + p) * kLanes, 0, 2);
    if (reach.lift != 0) {
      const Lifter lift = lifter(schedule.lifts[reach.lift]);
      for (Vector& plane : planes)
        plane = hn::Shl(hn::TableLookupLanes(plane, lift.from), lift.shift);
      movable = lift.keep;
    }
    Vector low[4];
    for (int i = 0; i < 4; ++i) low[i] = spelling<2>(i, planes, movable);
    HWY_UNROLL(8)
    for (int n = 0; n < kCount; n += 4) {
      const Vector high = spelling<kPlanes - 2>(n / 4, planes + 2, all);
      for (int i = 0; i < 4; ++i) seen[n + i] = hn::OrAnd(seen[n + i], high, low[i]);
    }
  }
  HWY_UNROLL(32)
  for (int n = 0; n < kCount; ++n) {
    if (n < count) store(hn::Or(load(row, n), seen[n]), row, n);
  }
}

// No position of vector v has a number as large as this.
HWY_INLINE int bound(const NumberBlock& block, size_t v) {
  return std::min(block.numbers,
                  block.memory.numbers(block.key_dots + std::popcount(v) + kVectorBits));
}

static void see(const Schedule& schedule, const NumberBlock& block, std::span<const Reach> reaches,
                int count, Word* rows) {
  for (size_t v = 0; v < schedule.vectors; ++v)
    see_from(v, std::min(count, bound(block, v)), schedule, block, reaches,
             rows + v * block.numbers * kLanes);
}

HWY_INLINE void record(int number, Vector positions, Vector* planes) {
  for_each_bit(number, [&](int p) { planes[p] = hn::Or(planes[p], positions); });
}

// A position has the first Grundy value that no move reaches. One with a lag of n tries
// value g in step g + n, when all its successors have tried it. So no step needs a fixed point.
static int find_grundy(const Schedule& schedule, int count, const Vector* seen, Vector open,
                       Vector* planes) {
  Vector room[kMaxNumbers + 2 * kVectorBits], *const found = room + kVectorBits;
  std::fill_n(room, kVectorBits, hn::Zero(Tag()));
  const Vector real = open;
  const uint32_t lagging = schedule.lagging_cells;
  const int most_lag = std::popcount(lagging);
  int step = 0;
  for (; step < count + most_lag && !is_empty(open); ++step) {
    Vector barred = hn::Zero(Tag());
    for (int lag = 0; lag <= most_lag; ++lag)
      barred = hn::OrAnd(barred, seen[step - lag], load(schedule.with_lag[lag]));
    for (const uint16_t move : schedule.in_vector)
      barred = add_lifted(barred, found[step - std::popcount(move & lagging)],
                          lifter(schedule.lifts[move]));
    found[step] = hn::AndNot(barred, open);
    open = hn::And(open, barred);
    record(step, found[step], planes);
  }
  Vector borrow = hn::Zero(Tag());  // of the step less the lag
  for (size_t p = 0; p < format::kMaxPlanes; ++p) {
    const Vector lag = hn::And(real, load(schedule.lag_planes[p])),
                 differ = hn::Xor(planes[p], lag);
    planes[p] = hn::Xor(differ, borrow);
    borrow = select(differ, lag, borrow);
  }
  return std::min(step, count);
}

// *Layer* d is, in turn, the positions lost within d moves and those not won within d moves. Each
// is the positions with no move into the layer before, and a position's distance is the first
// layer that agrees about it with the one before.
static int find_distances(const Schedule& schedule, bool normal, int count, Vector* seen,
                          Vector stuck, Vector open, Vector* planes) {
  const Vector none = hn::Zero(Tag()), ended = normal ? none : stuck;
  int d = 0;  // no distance is smaller
  if (is_empty(stuck)) {
    while (d < count && is_empty(seen[d])) ++d;
  }
  const int first_loss = normal ? 0 : 1;
  Vector layer = d % 2 == first_loss ? stuck : hn::Not(stuck);

  Vector sum = none;  // `seen` becomes the positions with a move into each layer
  for (int lost = first_loss; lost < count; lost += 2) seen[lost] = sum = hn::Or(sum, seen[lost]);
  for (int won = count - 1 - (count + first_loss) % 2; won >= 0; won -= 2)
    sum = hn::Or(sum, std::exchange(seen[won], sum));

  for (open = hn::AndNot(stuck, open); d + 1 < count && !is_empty(open); ++d) {
    Vector outside = hn::Or(ended, seen[d]);
    for (const uint16_t move : schedule.in_vector)
      outside = add_lifted(outside, layer, lifter(schedule.lifts[move]));
    const Vector found = hn::And(open, hn::Xor(outside, layer));
    open = hn::Xor(open, found);
    layer = hn::Not(outside);
    record(d + 1, found, planes);
  }
  return d + 1;
}

static void settle_numbers(const Schedule& schedule, const NumberBlock& block,
                           std::span<const Reach> inner, Word* rows, Word* planes, Word* lost,
                           uint64_t* by_number) {
  const Vector none = hn::Zero(Tag());
  // Before the number 0, every position is barred.
  Vector room[kMaxNumbers + 2 * kVectorBits], *const seen = room + kVectorBits;
  std::fill_n(room, kVectorBits, hn::Not(none));
  Vector totals[kMaxNumbers], movable_inside = none;
  std::fill_n(totals, block.numbers, none);
  for (const uint16_t move : schedule.in_vector)
    movable_inside = hn::Or(movable_inside, load(schedule.lifts[move].keep));

  int so_far = 0;  // all numbers of the block are below this
  for (size_t v = 0; v < schedule.vectors; ++v) {
    int count = bound(block, v);
    Word* const row = rows + v * block.numbers * kLanes;
    see_from(v, std::min(count, so_far), schedule, block, inner, row);
    Vector stuck = hn::Not(movable_inside);
    for (int n = 0; n < count; ++n) {
      stuck = hn::AndNot(seen[n] = load(row, n), stuck);
      store(none, row, n);
    }
    std::fill_n(seen + count, kVectorBits, none);

    const Vector real = load(block.real, v);
    Vector number[format::kMaxPlanes];
    std::fill_n(number, format::kMaxPlanes, none);
    if (block.grundy) {
      if (!block.normal) seen[0] = hn::Or(seen[0], stuck);
      count = find_grundy(schedule, count, seen, real, number);
    } else {
      count = find_distances(schedule, block.normal, count, seen, stuck, real, number);
    }
    for (int p = 0; p < block.planes; ++p) store(number[p], planes, v * block.planes + p);

    so_far = std::max(so_far, count);

    const Reach itself{planes, 0, 0};
    see_from(v, count, schedule, block, {&itself, 1}, row);
    const Vector even = hn::Not(number[0]);
    store(hn::And(real, block.grundy ? load(row, 0) : block.normal ? even : number[0]), lost, v);
    for (int n = 0; n < count; ++n) {
      totals[n] = hn::Add(totals[n], hn::PopulationCount(hn::And(real, load(row, n))));
      store(none, row, n);
    }
  }
  for (int n = 0; n < block.numbers; ++n)
    by_number[n] = hn::GetLane(hn::SumOfLanes(Tag(), totals[n]));
}

}  // namespace crossdot::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
