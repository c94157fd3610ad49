// Puts pages together in parallel, and hands them on in a fixed order.
#pragma once

#include <functional>

#include "plan/settings.h"
#include "write/compressor.h"
#include "write/table_writer.h"

namespace crossdot {

// A page's record and frames. They read the same at any place in the file.
class PageBuilder {
 public:
  PageBuilder(uint32_t table_id, const StoredPage& page, Compressor* compressor);

  // For each of the blocks, by ascending key.
  void add(uint64_t key, format::ByteView block) {
    if (compressor_ != nullptr) add_frame(key, compressor_->compress(block));
  }
  void add_frame(uint64_t key, format::ByteView frame);

  format::Bytes finish();

 private:
  uint32_t table_id_;
  Compressor* compressor_;
  size_t blocks_;
  format::PageRecord record_;
  format::Bytes bytes_;
};

using PageSink = std::function<void(format::ByteView page)>;

// How many finished pages may wait for an earlier one, for each thread.
constexpr size_t kWaitingPagesPerThread = 2;

// Calls make(i, thread) in parallel for each i below `count`, and `sink` with the results, one at
// a time and in order, so that the file does not depend on the threads.
void build_pages(int threads, size_t count, const std::function<format::Bytes(size_t, int)>& make,
                 const PageSink& sink);

// Compresses the pages of a shard. With no sink it drops them, so that a solve can be timed alone.
class PageMaker {
 public:
  PageMaker(const TableWriter& writer, const Settings& settings, PageSink sink);

  Compressor& compressor(int thread) { return compressors_[thread]; }

  // Has each page filled, in parallel, and passes them on in order.
  using Fill = std::function<void(const StoredPage& page, int thread, PageBuilder& out)>;
  void build(std::span<const StoredPage> pages, const Fill& fill);

 private:
  uint32_t table_id_;
  PageSink sink_;
  std::vector<Compressor> compressors_;
};

}  // namespace crossdot
