#include "solver/run_shards.h"

#include <numeric>

#include "solver/dots/fast_solver.h"
#include "solver/plan.h"

namespace crossdot {
namespace {

SolveShard* choose_solver(const TableWriter& writer, const Settings& settings) {
  if (writer.description().is_mnk()) return solve_mnk;
  return settings.solver == Solver::plain ? solve_dots_plain : solve_dots_fast;
}

// For each shard, the share of the work that comes before it, and a last entry of 1.
std::vector<double> work_before(const TableWriter& writer) {
  std::vector<double> before{0};
  for (const double effort : shard_efforts(writer.description(), writer.plan())) {
    before.push_back(before.back() + effort);
  }
  for (double& share : before) share /= before.back();
  return before;
}

// The next shards of one popcount, at most one for each rank.
std::span<const Mask> next_round(const TableWriter& writer, int ranks) {
  const auto rest = std::span(writer.plan().shards()).subspan(writer.finished_shards());
  size_t size = 0;
  while (size < std::min<size_t>(ranks, rest.size()) &&
         std::popcount(rest[size]) == std::popcount(rest[0]))
    ++size;
  return rest.first(size);
}

// Takes a shard's bytes. Rank 0 knows where they go and writes them at once. Any other holds them
// until the ranks before it have told their sizes, in the memory that a successor shard had.
class ShardSink {
 public:
  ShardSink(TableWriter& writer, bool first) : writer_(writer), first_(first) {}

  void append(format::ByteView bytes) {
    if (first_) {
      writer_.output().write(writer_.end() + size_, bytes);
    } else {
      if (!held_) held_.emplace(capacity());
      std::copy(bytes.begin(), bytes.end(), held_->data() + size_);
    }
    size_ += bytes.size();
  }

  void write_held(uint64_t offset) {
    if (held_) writer_.output().write(offset, {held_->data(), size_});
  }

 private:
  uint64_t capacity() const {
    const auto blocks = static_cast<uint64_t>(
        max_shard_blocks(writer_.plan().keys(), writer_.plan().shard_cells()));
    const size_t frame = format::max_frame_size(writer_.description().max_block_bytes());
    return blocks * (format::page_record_size(1) + frame) + format::kMaxRecord;
  }

  TableWriter& writer_;
  bool first_;
  uint64_t size_ = 0;
  std::optional<reader::LargeBuffer> held_;
};

}  // namespace

void run_shards(TableWriter& writer, const Settings& settings, Team& team, const Progress& progress,
                const std::function<void()>& checkpoint) {
  const std::vector<double> before = work_before(writer);
  const size_t rank = team.rank();
  while (writer.finished_shards() < writer.plan().shards().size()) {
    const std::span<const Mask> round = next_round(writer, team.size());
    const double from = before[writer.finished_shards()];
    const double to = before[writer.finished_shards() + round.size()];
    ShardSink sink(writer, rank == 0);

    const std::vector<format::Bytes> reports = team.together([&] {
      if (rank >= round.size()) return format::Bytes();
      ShardReport report;
      const auto take_page = [&](format::ByteView page) {
        sink.append(page);
        report.page_sizes.push_back(page.size());
      };
      report.counts = choose_solver(writer, settings)(
          writer, settings, round[rank], take_page,
          [&](double done) { progress(from + done * (to - from)); });
      sink.append(report.note());
      return report.encode();
    });

    team.all_do([&] {
      for (size_t other = 0; other < round.size(); ++other) {
        if (other == rank) sink.write_held(writer.end());
        format::Cursor in(reports[other]);
        writer.add_shard(ShardReport::decode(in));
      }
      if (team.size() > 1) writer.output().sync();
    });
    checkpoint();
  }
}

double share_done(const TableWriter& writer) {
  return work_before(writer)[writer.finished_shards()];
}

format::Bytes generate_in_memory(const Game& game, const Settings& settings) {
  const Plan plan = make_plan(game, settings, UINT64_MAX);
  MemoryOutput output;
  TableWriter writer(output, plan.description, {plan.shard_cells, settings.level});
  writer.write_head();
  Team alone;
  run_shards(
      writer, plan.settings, alone, [](double) {}, [] {});
  writer.finish();
  return output.take();
}

}  // namespace crossdot
