#include "write/page_builder.h"

#include <condition_variable>
#include <map>
#include <mutex>

namespace crossdot {
namespace {

// The thread that brings the page that is due passes it on, and then those that waited for it.
class PageQueue {
 public:
  PageQueue(const PageSink& sink, size_t room) : sink_(sink), room_(room) {}

  void submit(size_t index, format::Bytes page) {
    std::unique_lock lock(mutex_);
    advanced_.wait(lock, [&] { return failed_ || index == due_ || waiting_.size() < room_; });
    if (index != due_) {
      waiting_.emplace(index, std::move(page));
      return;
    }
    while (!failed_) {
      lock.unlock();
      sink_(page);
      lock.lock();
      auto next = waiting_.extract(++due_);
      advanced_.notify_all();
      if (next.empty()) return;
      page = std::move(next.mapped());
    }
  }

  void fail() {
    const std::lock_guard lock(mutex_);
    failed_ = true;
    advanced_.notify_all();
  }

 private:
  const PageSink& sink_;
  size_t room_, due_ = 0;
  bool failed_ = false;
  std::map<size_t, format::Bytes> waiting_;
  std::mutex mutex_;
  std::condition_variable advanced_;
};

}  // namespace

PageBuilder::PageBuilder(uint32_t table_id, const StoredPage& page)
    : table_id_(table_id),
      blocks_(page.blocks.count()),
      record_{page.number, {}},
      bytes_(format::page_record_size(blocks_)) {
  record_.blocks.reserve(blocks_);
}

void PageBuilder::add_frame(uint64_t key, format::ByteView frame) {
  if (record_.blocks.empty()) bytes_.reserve(bytes_.size() + blocks_ * frame.size());
  format::BlockEntry entry{static_cast<uint32_t>(bytes_.size()),
                           static_cast<uint32_t>(frame.size())};
  entry.checksum = format::block_checksum(table_id_, key, entry, frame);
  record_.blocks.push_back(entry);
  format::append(bytes_, frame);
}

format::Bytes PageBuilder::finish() {
  const format::Bytes record = format::encode_page_record(record_);
  std::copy(record.begin(), record.end(), bytes_.begin());
  return std::move(bytes_);
}

void build_pages(int threads, size_t count, const std::function<format::Bytes(size_t, int)>& make,
                 const PageSink& sink, const Abandon& abandon) {
  PageQueue queue(sink, kWaitingPagesPerThread * threads);
  const auto fail = [&] {
    queue.fail();
    if (abandon) abandon();
  };
  parallel_for(
      threads, count, [&](size_t index, int thread) { queue.submit(index, make(index, thread)); },
      fail);
}

PageMaker::PageMaker(const reader::Container& table, const Settings& settings, PageSink sink)
    : PageTarget(settings.threads), table_id_(table.table_id), sink_(std::move(sink)) {
  for (int thread = 0; thread < settings.threads; ++thread) {
    compressors_.emplace_back(table.description, settings.level);
  }
}

void PageMaker::build(std::span<const StoredPage> pages, const Fill& fill, const Abandon& abandon) {
  const auto compress = [&](const StoredPage& page, int thread, PageBuilder& builder) {
    fill(page, thread, [&](uint64_t key, format::ByteView block) {
      builder.add_frame(key, compressors_[thread].compress(block));
    });
  };
  build_from_frames(pages, compress, abandon);
}

void PageMaker::build_from_frames(
    std::span<const StoredPage> pages,
    const std::function<void(const StoredPage&, int, PageBuilder&)>& fill, const Abandon& abandon) {
  const auto make = [&](size_t index, int thread) {
    PageBuilder builder(table_id_, pages[index]);
    fill(pages[index], thread, builder);
    return builder.finish();
  };
  build_pages(threads_, pages.size(), make, sink_, abandon);
}

}  // namespace crossdot
