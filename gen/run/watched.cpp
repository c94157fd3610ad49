#include "run/watched.h"

#include <atomic>
#include <future>

namespace crossdot {

constexpr std::chrono::milliseconds kBetweenReports(50);

TablePtr watched(const std::function<bool(uint64_t)>& goes_on,
                 const std::function<TablePtr(Observer&)>& work) {
  struct Watch : Observer {
    void progressed(double share) override {
      require(!stopped, CROSSDOT_CANCELLED);
      // Threads report out of order, and the whole is for when the call has succeeded.
      const auto now = static_cast<uint64_t>(std::min(share, 1.0) * (kWholeRun - 1));
      for (uint64_t seen = done; seen < now && !done.compare_exchange_weak(seen, now);) {
      }
    }
    void solved(const reader::Table& /*table*/, const reader::Table* /*full*/) override {
      progressed(1);
    }

    std::atomic<uint64_t> done = 0;
    std::atomic<bool> stopped = false;
  } watch;

  require(goes_on(0), CROSSDOT_CANCELLED);
  std::future<TablePtr> result = std::async(std::launch::async, [&] { return work(watch); });
  try {
    while (result.wait_for(kBetweenReports) == std::future_status::timeout && !watch.stopped)
      watch.stopped = !goes_on(watch.done);
  } catch (...) {
    watch.stopped = true;
    throw;
  }
  TablePtr table = result.get();
  if (!watch.stopped) goes_on(kWholeRun);
  return table;
}

}  // namespace crossdot
