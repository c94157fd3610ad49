// Writes a compact table. Each of its blocks is what is kept of one page of the full table.
#pragma once

#include "reader/table.h"
#include "write/page_builder.h"

namespace crossdot {

// Thins the pages of a full table into the frames of a compact one.
class Thinner {
 public:
  Thinner(const format::Description& full, const Settings& settings);

  int threads() const { return static_cast<int>(compressors_.size()); }

  // `read` visits the blocks of the full table that have these ascending keys. The frame is empty,
  // and nothing is read, if the page keeps no position.
  using BlockSource = std::function<void(std::span<const uint64_t> keys, const BlockSink& visit)>;
  format::Bytes frame(uint64_t page, int thread, const BlockSource& read);

  // The compact table. It asks for each frame that is not empty, from any of its threads.
  using FrameSource = std::function<format::Bytes(uint64_t page, int thread)>;
  void write(const FrameSource& frame_of, const format::Counts& counts, Output& output) const;

 private:
  format::Description compact_;
  KeySpace full_keys_;
  int full_block_cells_;
  std::vector<Compressor> compressors_;
};

// Reads only the blocks that keep a position. `progress` is told the share that is done.
void write_compact(const reader::Table& full, const Settings& settings, Output& output,
                   const std::function<void(double)>& progress);

}  // namespace crossdot
