// Puts pages together in parallel, and hands them on in a fixed order.
#pragma once

#include <functional>

#include "format/description.h"
#include "format/page.h"

namespace crossdot {

// A page's record and frames. They read the same at any place in the file.
class PageBuilder {
 public:
  PageBuilder(uint32_t table_id, uint64_t number, size_t blocks);

  // For each of the blocks, by ascending key.
  void add(uint64_t key, format::ByteView frame);

  format::Bytes finish();

 private:
  uint32_t table_id_;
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

}  // namespace crossdot
