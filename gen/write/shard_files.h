// Shards in files of their own, in the folder NAME.partial.shards, each named by its number.
//
// Ranks pass shards to each other that way. A file is written by one rank, and is closed before any
// other opens it, which is all that NFS promises to get right. And a dead shard can be deleted.
#pragma once

#include "write/open_file.h"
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

}  // namespace crossdot
