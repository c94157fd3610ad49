// Shards in files of their own, in the folder NAME.partial.shards, each named by its number.
//
// Ranks pass shards to each other that way. A file is written by one rank, and is closed before any
// other opens it, which is all that NFS promises to get right. And a dead shard can be deleted.
#pragma once

#include <map>
#include "write/compact_writer.h"
#include "write/output.h"
#include "write/table_writer.h"

namespace crossdot {

std::filesystem::path shard_folder(const std::filesystem::path& table);

// Deletes the files that a run puts into the folder, and the folder unless it has others.
void clear_shard_folder(const std::filesystem::path& table);

// Throws if its name is taken.
void check_no_shard_folder(const std::filesystem::path& table);

class ShardFiles {
 public:
  // The shards that `books` has now are read from the table's own file.
  ShardFiles(const TableWriter& books, const std::filesystem::path& table);

  const TableWriter& books() const { return books_; }
  const std::filesystem::path& folder() const { return folder_; }

  // The file of a shard has the bytes that the table has for it. The other is for its Remains.
  std::filesystem::path path(Mask shard) const { return folder_ / std::to_string(shard); }
  std::filesystem::path remains_path(Mask shard) const { return path(shard) += ".remains"; }

  // Its file is open for as long as the result lives.
  StoredShard open(Mask shard) const;

  // Whether it is all there and fits its checksums.
  bool is_whole(Mask shard) const;

  // Makes it the next shard of the table.
  void append(Mask shard, TableWriter& table) const;

 private:
  const TableWriter& books_;
  std::filesystem::path folder_;
  std::vector<bool> in_table_;  // by shard
};

// The *remains* of a shard are what a run that keeps no full table needs of it once it is dead: its
// counts, and for a compact table the frames that its pages are thinned to.
struct Remains {
  format::Counts counts;
  std::map<uint64_t, format::Bytes> frames;  // by page
};

// For a shard that is in its file. They are on the disk when this returns.
void write_remains(const ShardFiles& files, Mask shard, const format::Counts& counts,
                   const Settings& settings);

// Nothing if they are missing or damaged.
std::optional<Remains> read_remains(const ShardFiles& files, Mask shard);

// When all shards are finished: the compact table, the counts, and the value of the full board.
// `step` is called often, and may throw to stop.
void write_compact(const ShardFiles& files, const Settings& settings, Output& output,
                   const std::function<void()>& step);
format::Counts all_counts(const ShardFiles& files);
Value start_value(const ShardFiles& files);

}  // namespace crossdot
