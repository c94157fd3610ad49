// Puts pages together in parallel, and hands them on in a fixed order.
#pragma once

#include <functional>

#include "plan/settings.h"
#include "system/parallel.h"
#include "write/compressor.h"
#include "write/table_writer.h"

namespace crossdot {

// Takes the blocks of a page, or their planes, by ascending key.
class BlockSink {
 public:
  virtual ~BlockSink() = default;
  // A block that is not wanted need not be added.
  virtual bool wants(uint64_t /*key*/) const { return true; }
  virtual void add(uint64_t key, format::ByteView block) = 0;
};

// Takes the pages of a solver of dot games.
class PageTarget {
 public:
  virtual ~PageTarget() = default;

  // Has each page filled, in a parallel_for.
  using Fill = std::function<void(const StoredPage& page, int thread, BlockSink& out)>;
  virtual void build(std::span<const StoredPage> pages, const Fill& fill,
                     const Abandon& abandon) = 0;
};

// A page's record and frames. They read the same at any place in the file.
class PageBuilder {
 public:
  PageBuilder(uint32_t table_id, const StoredPage& page);

  // For each of the blocks, by ascending key.
  void add_frame(uint64_t key, format::ByteView frame);

  format::Bytes finish();

 private:
  uint32_t table_id_;
  size_t blocks_;
  format::PageRecord record_;
  format::Bytes bytes_;
};

using PageSink = std::function<void(format::ByteView page)>;

// Calls make(i, thread) in parallel for each i below `count`, and `sink` with the results, one at
// a time and in order, so that the file does not depend on the threads.
void build_pages(int threads, size_t count, const std::function<format::Bytes(size_t, int)>& make,
                 const PageSink& sink, const Abandon& abandon = {});

// Compresses the pages of a shard, and passes them on in order.
class PageMaker : public PageTarget {
 public:
  PageMaker(const TableWriter& writer, const Settings& settings, PageSink sink);

  void build(std::span<const StoredPage> pages, const Fill& fill, const Abandon& abandon) override;

  // For a solver that compresses its blocks before their pages are due.
  Compressor& compressor(int thread) { return compressors_[thread]; }
  void build_from_frames(
      std::span<const StoredPage> pages,
      const std::function<void(const StoredPage&, int thread, PageBuilder&)>& fill,
      const Abandon& abandon = {});

 private:
  uint32_t table_id_;
  PageSink sink_;
  std::vector<Compressor> compressors_;
};

}  // namespace crossdot
