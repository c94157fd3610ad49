// A finished table: its description, summary and directory.
#pragma once

#include "reader/block_reader.h"

namespace crossdot::reader {

class TableFile {
 public:
  // Reads the two ends of the file, whatever its size.
  explicit TableFile(ByteSource source);

  // With no bytes behind them.
  TableFile(format::Description description, format::Summary summary)
      : container_{ByteSource::memory({}), std::move(description)}, summary_(std::move(summary)) {}

  // Lets go of the source. Nothing can be read after that.
  void close() { container_.source = ByteSource::memory({}); }

  const Container& container() const { return container_; }
  const format::Description& description() const { return container_.description; }
  const format::Summary& summary() const { return summary_; }

  format::DirectoryEntry directory_entry(uint64_t page) const;

  // Where the stored blocks with these ascending keys are, in the order of the file.
  std::vector<BlockReader::Wanted> find_blocks(std::span<const uint64_t> keys) const;

  // Calls visit(page, entry) for every page that has blocks, and checks the summary's totals.
  void for_each_page(
      const std::function<void(uint64_t, const format::DirectoryEntry&)>& visit) const;

  // Checks every byte. progress(done) may throw to stop it. `done` says how far it has come, so a
  // check that has failed can go on from there.
  struct Checked {
    uint64_t offset = 0, pages = 0;
  };
  void check(const std::function<void(uint64_t)>& progress, Checked& done) const;

 private:
  Container container_;
  format::Summary summary_;
  uint64_t pages_start_ = 0, directory_start_ = 0;
};

}  // namespace crossdot::reader
