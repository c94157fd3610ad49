#include "run/resume.h"

#include <zstd.h>

#include <algorithm>

#include "system/error.h"

namespace crossdot {
namespace {

[[noreturn]] void refuse(const PartialFile& file, const std::string& reason) {
  throw RunError(
      file.path().string() + " " + reason +
      ": finish it with the command that began it, delete it, or choose another name with -o");
}

// Whether the file starts with `head`, as far as it goes. After a power cut it may end in zeros.
bool starts_like(const PartialFile& file, const format::Bytes& head) {
  format::Bytes start(std::min<uint64_t>(file.size(), head.size()));
  file.read(0, start);
  const auto differs = std::mismatch(start.begin(), start.end(), head.begin()).first;
  return std::all_of(differs, start.end(), [](uint8_t byte) { return byte == 0; });
}

// A compact table is written in one go, so the start of one holds nothing to carry on from.
bool is_disposable(const PartialFile& file) {
  try {
    const reader::Source in = source_of(file);
    const uint32_t version = format::decode_preamble(in.read(0, format::kPreambleSize));
    return format::decode_description(in.read_record(format::kPreambleSize), version).is_compact();
  } catch (const Failure&) {
    return file.size() == 0;
  }
}

}  // namespace

void refuse_if_begun(const PartialFile& file) {
  if (!is_disposable(file)) refuse(file, "holds part of another run");
}

format::Bytes Recovered::encode() const {
  format::Bytes out{static_cast<uint8_t>(shard_cells)};
  for (const ShardReport& shard : shards) format::append(out, shard.encode());
  return out;
}

Recovered Recovered::decode(format::ByteView bytes) {
  format::Cursor in(bytes);
  Recovered recovered{in.get<uint8_t>(), {}};
  while (in.left() != 0) recovered.shards.push_back(ShardReport::decode(in));
  return recovered;
}

Recovered recover(PartialFile& file, const Game& game, const Settings& settings) {
  if (is_disposable(file)) return {};
  const format::Description description = describe(game, choose_layout(game, settings));
  const format::Bytes head = format::encode_head(description);
  const unsigned zstd = read_zstd_stamp(file).value_or(ZSTD_versionNumber());
  if (!starts_like(file, with_zstd_stamp(head, zstd)) && !starts_like(file, head)) {
    refuse(file, "was made for another board or other rules, or by another version");
  }
  const std::optional<PlanNote> plan = TableWriter::read_plan(file, head.size());
  if (!plan || plan->shard_cells > description.key_bits() - description.page_cells) return {};

  Recovered recovered{plan->shard_cells, {}};
  TableWriter writer(file, description, *plan);
  while (const std::optional<ShardReport> shard = writer.recover_shard()) {
    writer.add_shard(*shard);
    recovered.shards.push_back(*shard);
  }
  if (!recovered.shards.empty() && plan->level != settings.level) {
    refuse(file, plan->level == 0 ? "was begun without --level"
                                  : "was begun with --level " + std::to_string(plan->level));
  }
  if (!recovered.shards.empty() && zstd != ZSTD_versionNumber()) recovered.other_zstd = zstd;
  return recovered;
}

}  // namespace crossdot
