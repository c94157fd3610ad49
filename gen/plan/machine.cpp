#include "plan/machine.h"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <optional>
#include <string>

namespace crossdot {
namespace {

namespace fs = std::filesystem;

// Of a limit on address space, libraries, stacks and the allocator's arenas take about this much.
constexpr uint64_t kAddressSpaceReserve = 192 << 20;

// From a line such as "MemAvailable: 123 kB".
std::optional<uint64_t> kilobyte_field(const fs::path& file, const std::string& name) {
  std::ifstream in(file);
  for (std::string line; std::getline(in, line);) {
    if (line.starts_with(name)) return 1024 * std::strtoull(&line[name.size()], nullptr, 10);
  }
  return std::nullopt;
}

// The tightest limit on a group and the groups above it. "max" is no limit.
uint64_t group_limit(const fs::path& mount, const std::string& group, const char* file) {
  uint64_t tightest = UINT64_MAX;
  for (fs::path at = fs::path(group).relative_path();; at = at.parent_path()) {
    uint64_t limit = 0;
    if (std::ifstream(mount / at / file) >> limit) tightest = std::min(tightest, limit);
    if (at.empty()) return tightest;
  }
}

uint64_t control_group_limit(const fs::path& root) {
  const fs::path mount = root / "sys/fs/cgroup";
  uint64_t limit = UINT64_MAX;
  std::ifstream in(root / "proc/self/cgroup");
  for (std::string id, controllers, group; std::getline(in, id, ':') &&
                                           std::getline(in, controllers, ':') &&
                                           std::getline(in, group);) {
    if (controllers.empty()) limit = std::min(limit, group_limit(mount, group, "memory.max"));
    if (controllers.find("memory") != std::string::npos) {
      limit = std::min(limit, group_limit(mount / "memory", group, "memory.limit_in_bytes"));
    }
  }
  return limit;
}

}  // namespace

uint64_t available_memory(const fs::path& root) {
  const auto physical = static_cast<uint64_t>(::sysconf(_SC_PHYS_PAGES)) * ::sysconf(_SC_PAGESIZE);
  uint64_t memory = kilobyte_field(root / "proc/meminfo", "MemAvailable:").value_or(physical);
  rlimit space{};
  if (::getrlimit(RLIMIT_AS, &space) == 0) {
    memory = std::min(memory, space.rlim_cur - std::min(space.rlim_cur / 2, kAddressSpaceReserve));
  }
  return std::min(memory, control_group_limit(root));
}

uint64_t free_disk(const fs::path& file) {
  std::error_code unknown;  // then the space reads as the largest number
  return fs::space(fs::absolute(file).parent_path(), unknown).available;
}

// getrusage() would also count the program that started this one.
uint64_t peak_memory() { return kilobyte_field("/proc/self/status", "VmHWM:").value_or(0); }

}  // namespace crossdot
