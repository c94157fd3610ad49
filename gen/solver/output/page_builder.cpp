#include "solver/output/page_builder.h"

#include <condition_variable>
#include <map>
#include <mutex>

#include "solver/parallel.h"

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

PageBuilder::PageBuilder(uint32_t table_id, uint64_t number, size_t blocks)
    : table_id_(table_id),
      blocks_(blocks),
      record_{number, {}},
      bytes_(format::page_record_size(blocks)) {
  record_.blocks.reserve(blocks);
}

void PageBuilder::add(uint64_t key, format::ByteView frame) {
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
                 const PageSink& sink) {
  PageQueue queue(sink, kWaitingPagesPerThread * threads);
  parallel_for(threads, count, [&](size_t index, int thread) {
    try {
      queue.submit(index, make(index, thread));
    } catch (...) {
      queue.fail();
      throw;
    }
  });
}

}  // namespace crossdot
