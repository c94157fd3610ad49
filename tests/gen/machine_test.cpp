// What control groups leave of the machine, read from folders that stand for /proc and /sys.
#include "system/machine.h"

#include <gmock/gmock.h>

#include "support/process.h"

namespace crossdot::test {
namespace {

class ControlGroups : public testing::Test {
 protected:
  ControlGroups() { put("proc/meminfo", "MemTotal: 90000 kB\nMemAvailable:   80000 kB\n"); }

  void put(const std::string& name, const std::string& text) const {
    std::filesystem::create_directories(root.path(name).parent_path());
    write_file(root.path(name), text);
  }
  void set(const std::string& name, const std::string& text) const {
    put("sys/fs/cgroup/" + name, text + "\n");
  }
  uint64_t memory() const { return available_memory(root.path()); }
  double cores(int processes = 1) const { return available_cores(processes, root.path()); }

  Sandbox root;
};

TEST_F(ControlGroups, MemoryIsWhatIsLeftUnderTheLowerOfMaxAndHigh) {
  put("proc/self/cgroup", "0::/jobs/7\n");
  set("jobs/7/memory.max", "9000000");
  set("jobs/7/memory.high", "max");
  EXPECT_EQ(memory(), 9000000);
  set("jobs/7/memory.high", "7000000");
  EXPECT_EQ(memory(), 7000000);
  set("jobs/7/memory.current", "4000000");
  EXPECT_EQ(memory(), 3000000);
  set("jobs/7/memory.stat", "anon 1\nfile 3500000\ninactive_file 2000000\nactive_file 500000");
  EXPECT_EQ(memory(), 5500000);

  set("jobs/memory.max", "20000000");
  set("jobs/memory.current", "19000000");
  EXPECT_EQ(memory(), 1000000);
  set("jobs/memory.high", "18000000");
  EXPECT_EQ(memory(), 0);
}

TEST_F(ControlGroups, MemoryInVersion1) {
  put("proc/self/cgroup", "4:memory:/job\n");
  set("memory/job/memory.limit_in_bytes", "9223372036854771712");
  set("memory/job/memory.usage_in_bytes", "4000000");
  EXPECT_EQ(memory(), 80000 * 1024);
  set("memory/job/memory.limit_in_bytes", "9000000");
  set("memory/job/memory.stat", "inactive_file 5\ntotal_inactive_file 1000000");
  EXPECT_EQ(memory(), 6000000);
}

TEST_F(ControlGroups, CoresAreTheTightestQuota) {
  const double all = cores();
  put("proc/self/cgroup", "3:cpuset:/other\n2:cpu,cpuacct:/old\n0::/jobs/7\n");
  set("jobs/7/cpu.max", "max 100000");
  set("cpu/old/cpu.cfs_quota_us", "-1");
  set("cpu/old/cpu.cfs_period_us", "100000");
  set("cpu/other/cpu.cfs_quota_us", "1000");
  set("cpu/other/cpu.cfs_period_us", "100000");
  EXPECT_EQ(cores(), all);
  set("jobs/7/cpu.max", "900000000 100000");
  EXPECT_EQ(cores(), all);
  set("jobs/cpu.max", "150000 200000");
  EXPECT_EQ(cores(), 0.75);
  set("cpu/old/cpu.cfs_quota_us", "50000");
  EXPECT_EQ(cores(), 0.5);
  EXPECT_EQ(cores(2), 0.25);
}

// The process's group has the host's name for it, and only that group is mounted.
TEST_F(ControlGroups, AContainerSeesItsOwnGroupAtTheTop) {
  put("proc/self/cgroup", "4:memory:/docker/abc\n2:cpu,cpuacct:/docker/abc\n");
  set("memory/memory.limit_in_bytes", "9000000");
  set("cpu/cpu.cfs_quota_us", "50000");
  set("cpu/cpu.cfs_period_us", "100000");
  EXPECT_EQ(memory(), 9000000);
  EXPECT_EQ(cores(), 0.5);
}

}  // namespace
}  // namespace crossdot::test
