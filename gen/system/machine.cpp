#include "system/machine.h"

#include <omp.h>
#include <pthread.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <fstream>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

namespace crossdot {
namespace {

namespace fs = std::filesystem;

// Of the address space that is left, this much is kept for the allocator, which maps twice an arena
// to make one.
constexpr uint64_t kAddressSpaceReserve = 128 << 20;
// The address space that glibc's allocator sets aside for a thread.
constexpr double kArenaBytes = 64 << 20;

// The number after `name` on the first line that starts with it. "max" and -1 are no numbers.
std::optional<uint64_t> number_in(const fs::path& file, const std::string& name = "") {
  std::ifstream in(file);
  for (std::string line; std::getline(in, line);) {
    if (!line.starts_with(name)) continue;
    char* end = nullptr;
    const int64_t number = std::strtoll(&line[name.size()], &end, 10);
    if (end != &line[name.size()] && number >= 0) return number;
  }
  return std::nullopt;
}

// The folders of this process's control groups and of all above them, in versions 1 and 2.
std::vector<fs::path> control_groups(const fs::path& root, const std::string& controller) {
  std::vector<fs::path> folders;
  std::ifstream in(root / "proc/self/cgroup");
  for (std::string id, controllers, group; std::getline(in, id, ':') &&
                                           std::getline(in, controllers, ':') &&
                                           std::getline(in, group);) {
    const bool listed = (',' + controllers + ',').find(',' + controller + ',') != std::string::npos;
    if (!listed && !controllers.empty()) continue;
    folders.push_back(root / "sys/fs/cgroup" / (listed ? controller : ""));
    for (const fs::path& part : fs::path(group).relative_path()) {
      folders.push_back(folders.back() / part);
    }
  }
  return folders;
}

// Cached files count as used, but give way to a program that needs the memory.
uint64_t memory_left(const fs::path& group) {
  uint64_t limit = UINT64_MAX;
  for (const char* file : {"memory.max", "memory.high", "memory.limit_in_bytes"}) {
    limit = std::min(limit, number_in(group / file).value_or(UINT64_MAX));
  }
  if (limit >= uint64_t{1} << 62) return UINT64_MAX;  // version 1 says "no limit" with nearly 2^63
  const std::optional<uint64_t> version1 = number_in(group / "memory.usage_in_bytes");
  uint64_t used = version1 ? *version1 : number_in(group / "memory.current").value_or(0);
  for (const std::string cache : {"active_file ", "inactive_file "}) {
    const auto bytes = number_in(group / "memory.stat", version1 ? "total_" + cache : cache);
    used -= std::min(used, bytes.value_or(0));
  }
  return limit - std::min(limit, used);
}

std::optional<double> cpu_quota(const fs::path& group) {
  double quota = 0, period = 0;
  if (!(std::ifstream(group / "cpu.max") >> quota >> period)) {
    std::ifstream(group / "cpu.cfs_quota_us") >> quota;
    std::ifstream(group / "cpu.cfs_period_us") >> period;
  }
  return quota > 0 && period > 0 ? std::optional(quota / period) : std::nullopt;
}

// `used` is the line of the process's status that counts against this limit.
uint64_t left_under(decltype(RLIMIT_AS) resource, const std::string& used) {
  rlimit space{};
  if (::getrlimit(resource, &space) != 0 || space.rlim_cur == RLIM_INFINITY) return UINT64_MAX;
  const uint64_t limit = space.rlim_cur;
  return limit - std::min(limit, 1024 * number_in("/proc/self/status", used).value_or(0));
}

// Linux counts stacks and large allocations against the limit on data too.
uint64_t address_space() {
  const uint64_t left =
      std::min(left_under(RLIMIT_AS, "VmSize:"), left_under(RLIMIT_DATA, "VmData:"));
  return left - std::min(left / 2, kAddressSpaceReserve);
}

// OpenMP has no call that tells its stack size. The variables have a number and B, K, M or G.
size_t stack_bytes_in(const char* variable) {
  const char* const text = std::getenv(variable);
  size_t number = 0;
  char unit = 'K';
  if (text != nullptr) std::istringstream(text) >> number >> unit;
  const size_t power = std::string_view("BKMG").find(static_cast<char>(std::toupper(unit)));
  return power == std::string_view::npos ? 0 : number << 10 * power;
}

double thread_overhead() { return static_cast<double>(stack_bytes()) + kArenaBytes; }

}  // namespace

size_t stack_bytes() {
  pthread_attr_t defaults;
  size_t bytes = 0;
  ::pthread_attr_init(&defaults);
  ::pthread_attr_getstacksize(&defaults, &bytes);
  ::pthread_attr_destroy(&defaults);
  for (const char* variable : {"OMP_STACKSIZE", "OMP_STACKSIZE_ALL", "GOMP_STACKSIZE"})
    bytes = std::max(bytes, stack_bytes_in(variable));
  return bytes;
}

uint64_t available_memory(const fs::path& root) {
  const auto physical = static_cast<uint64_t>(::sysconf(_SC_PHYS_PAGES)) * ::sysconf(_SC_PAGESIZE);
  const auto kilobytes = number_in(root / "proc/meminfo", "MemAvailable:");
  uint64_t memory = std::min(kilobytes ? 1024 * *kilobytes : physical, address_space());
  for (const fs::path& group : control_groups(root, "memory")) {
    memory = std::min(memory, memory_left(group));
  }
  return memory;
}

double available_cores(int processes, const fs::path& root) {
  auto cores = static_cast<double>(::sysconf(_SC_NPROCESSORS_ONLN));
  for (const fs::path& group : control_groups(root, "cpu")) {
    cores = std::min(cores, cpu_quota(group).value_or(cores));
  }
  return std::min<double>(cores / processes, omp_get_num_procs());
}

int allowed_threads(double shared_bytes, double thread_bytes) {
  const double room = static_cast<double>(address_space()) - shared_bytes;
  const int most = std::min(omp_get_thread_limit(), kMaxThreads);
  return static_cast<int>(std::clamp<double>(room / (thread_bytes + thread_overhead()), 1, most));
}

// A run of one thread starts none.
double addressable_bytes(int threads) {
  return static_cast<double>(address_space()) - (threads > 1 ? threads * thread_overhead() : 0);
}

uint64_t free_disk(const fs::path& file) {
  std::error_code unknown;  // then the space reads as the largest number
  const fs::space_info space = fs::space(fs::absolute(file).parent_path(), unknown);
  return space.capacity == 0 ? UINT64_MAX : space.available;
}

// getrusage() would also count the program that started this one.
uint64_t peak_memory() { return 1024 * number_in("/proc/self/status", "VmHWM:").value_or(0); }

}  // namespace crossdot
