#include "run/resume.h"

#include <zstd.h>

#include <algorithm>

#include "write/destination.h"
#include "write/shard_files.h"

namespace crossdot {
namespace {

[[noreturn]] void refuse(const PartialFile& file, const std::string& reason) {
  const std::string advice =
      read_head(source_of(file))
          ? "is a table, and not an unfinished run. It is left as it is: rename it"
          : reason +
                ". It is left as it is: finish it with the command that began it, or move it away";
  throw run_failure(file.path().string() + " " + advice);
}

// Whether the file starts with `head`, or with a part of it. A power cut may leave zeros after
// that.
bool starts_like(const PartialFile& file, const format::Bytes& head) {
  const reader::ByteSource in = source_of(file);
  const format::Bytes start = in.read(0, std::min<uint64_t>(file.size(), head.size()));
  uint64_t same = std::ranges::mismatch(start, head).in1 - start.begin();
  if (same == head.size()) return true;
  for (; same < file.size(); same += format::kMaxRecord) {
    const format::Bytes rest =
        in.read(same, std::min<uint64_t>(file.size() - same, format::kMaxRecord));
    if (!std::ranges::all_of(rest, std::logical_not())) return false;
  }
  return true;
}

// A compact table is written in one go, so the start of one holds nothing to carry on from.
bool is_unfinished_compact(const PartialFile& file) {
  const auto is_compact = [&] {
    const format::Bytes record = source_of(file).read_record(format::kPreambleSize);
    return format::decode_description(record, format::kNewestVersion).is_compact();
  };
  return read_zstd_stamp(file) && unless_damaged(is_compact).value_or(false);
}

// Of the shards that the table lacks. Where dead ones are dropped, a finished shard has left its
// remains, and its file too if an unfinished one reads that.
std::vector<Mask> finished_in(const ShardFiles& files, bool drops_shards, Observer& observer) {
  const ShardPlan& plan = files.books().plan();
  std::vector<bool> is_needed(bit(plan.shard_cells()), !drops_shards);
  is_needed.back() = true;
  std::vector<Mask> finished;
  for (size_t i = plan.shards().size(); i-- > files.books().finished_shards();
       observer.progressed(0)) {
    const Mask shard = plan.shards()[i];
    if ((!drops_shards || read_remains(files, shard)) &&
        (!is_needed[shard] || files.is_whole(shard))) {
      finished.push_back(shard);
    } else {
      for (const Mask successor : plan.successors(shard)) is_needed[successor] = true;
    }
  }
  return finished;
}

void check_same_run(const PartialFile& file, const PlanNote& then, const Job& job) {
  const auto check = [&](const std::string& field, int was, int is) {
    if (was == is) return;
    refuse(file, "was begun with" +
                     (was == 0 ? "out " + field : " " + field + " " + std::to_string(was)));
  };
  if (then.drops_shards && !job.may_drop_shards()) {
    refuse(file, std::string(then.solve_up_to != 0 ? "was begun with `compact`"
                                                   : "was begun by a run that keeps no table") +
                     ", so it lacks shards that this run needs");
  }
  check("`level`", then.level, job.settings.level);
  if (!then.drops_shards) return;
  check("`solve_up_to`", then.solve_up_to, job.settings.solve_up_to);
  check("`level`", then.compact_level, job.settings.compact_level);
}

}  // namespace

void check_disposable(const PartialFile& file) {
  if (file.size() != 0 && !is_unfinished_compact(file))
    refuse(file, "holds part of another run, or something else");
}

Start recover(PartialFile& file, const Job& job, const PlanNote& planned, Observer& observer) {
  if (file.size() == 0 && !std::filesystem::exists(shard_folder(job.path))) return {};
  if (is_unfinished_compact(file)) return {};
  const format::Description description =
      full_description(job.game, choose_layout(job.game, job.settings));
  const format::Bytes head = format::encode_head(description);
  const std::optional<unsigned> stamp = read_zstd_stamp(file);
  const unsigned zstd = stamp.value_or(ZSTD_versionNumber());
  if (!starts_like(file, with_zstd_stamp(head, zstd)))
    refuse(file,
           "was made for another board or other rules, by another version, or not by Crossdot");
  const PlanNote plan = TableWriter::read_plan(file, head.size()).value_or(planned);
  if (plan.shard_cells > description.key_bits() - description.page_cells) return {};

  Start start{.shard_cells = plan.shard_cells, .drops_shards = plan.drops_shards};
  TableWriter writer(file, description, plan);
  while (const std::optional<ShardReport> shard = writer.recover_shard()) {
    start.finished.push_back(writer.plan().shards()[writer.finished_shards()]);
    writer.add_shard(*shard);
    start.shards.push_back(*shard);
    observer.progressed(0);  // the check of a large file can be stopped
  }
  for (const Mask shard : finished_in(ShardFiles(writer, job.path), plan.drops_shards, observer))
    start.finished.push_back(shard);
  if (!start.finished.empty()) check_same_run(file, plan, job);
  if (stamp && plan.shard_cells != 0 && !start.has_shard_files()) clear_shard_folder(job.path);
  if (start.finished.empty()) return {};
  if (zstd != ZSTD_versionNumber()) observer.zstd_differs(zstd, ZSTD_versionNumber());
  return start;
}

}  // namespace crossdot
