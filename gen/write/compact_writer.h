// Writes a compact table. Each of its blocks is what is kept of one page of the full table.
#pragma once

#include <map>
#include <mutex>

#include "reader/table_file.h"
#include "write/page_builder.h"

namespace crossdot {

// Thins the pages of a full table into the frames of a compact one.
class Thinner {
 public:
  Thinner(const format::Description& full, const Settings& settings);

  int threads() const { return static_cast<int>(compressors_.size()); }

  // `fill` adds the blocks of the full table's page. The frame is empty if nothing is kept.
  format::Bytes frame(uint64_t page, int thread, const std::function<void(BlockSink&)>& fill);
  // The same for a page in a file, which is read only if it keeps a position.
  format::Bytes frame(uint64_t page, int thread, const reader::Container& full,
                      const format::DirectoryEntry& entry);

  // The compact table. It asks for each frame that is not empty, from any of its threads.
  using FrameSource = std::function<format::Bytes(uint64_t page, int thread)>;
  format::Summary write(const FrameSource& frame_of, const format::Counts& counts,
                        Output& output) const;

 private:
  format::Description compact_;
  int full_block_cells_;
  std::vector<Compressor> compressors_;
};

// Takes the pages from a solver, and holds what is kept of them.
class ThinnedPages : public PageTarget {
 public:
  explicit ThinnedPages(Thinner& thinner) : thinner_(thinner) {}

  void build(std::span<const StoredPage> pages, const Fill& fill, const Abandon& abandon) override;
  format::Summary write(Output& output, const format::Counts& counts);

 private:
  Thinner& thinner_;
  std::mutex mutex_;
  std::map<uint64_t, format::Bytes> frames_;
};

// Reads only the pages that keep a position. `progress` is told the share that is done.
format::Summary write_compact(const reader::TableFile& full, const Settings& settings,
                              Output& output, const std::function<void(double)>& progress);

}  // namespace crossdot
