// Tables as files: paths, descriptors, and files that change while they are open.
#include <fcntl.h>
#include <sys/stat.h>

#include <filesystem>
#include <set>

#include "each_family.h"
#include "support/process.h"

namespace crossdot::test {
namespace {

namespace fs = std::filesystem;

CROSSDOT_FOR_EACH_FAMILY(Files);

std::set<int> open_descriptors() {
  std::set<int> descriptors;
  for (int descriptor = 0; descriptor < 1024; ++descriptor) {
    if (fcntl(descriptor, F_GETFD) != -1) descriptors.insert(descriptor);
  }
  return descriptors;
}

std::string text_of(const Known& known) { return {known.bytes.begin(), known.bytes.end()}; }

TEST(Paths, EachWayToMissHasItsStatus) {
  const Sandbox box;
  write_file(box.path("empty"), "");
  write_file(box.path("page.html"), "<html><body>404: no such table</body></html>");
  ASSERT_EQ(mkfifo(box.path("pipe").c_str(), 0600), 0);
  fs::create_symlink("loop", box.path("loop"));
  const std::set<int> before = open_descriptors();
  const std::pair<const char*, crossdot_status> cases[] = {
      {"missing", CROSSDOT_NOT_FOUND}, {"empty/below", CROSSDOT_NOT_FOUND},
      {"empty", CROSSDOT_NOT_A_TABLE}, {"page.html", CROSSDOT_NOT_A_TABLE},
      {".", CROSSDOT_NOT_A_TABLE},     {"pipe", CROSSDOT_NOT_A_TABLE},
      {"loop", CROSSDOT_IO_ERROR}};
  for (const auto& [name, status] : cases)
    EXPECT_EQ(open_file(box.path(name)).status, status) << name;
  EXPECT_EQ(open_descriptors(), before);
}

TEST_P(Files, APathMayHaveAccentsAndSpaces) {
  const Sandbox box;
  fs::create_directory(box.path("Jérôme Größe 表"));
  for (const char* name : {"Jérôme Größe 表/misère.cdtb", "latin-1 \xE9.cdtb"}) {
    write_file(box.path(name), text_of(*GetParam()));
    EXPECT_TRUE(score(open_file(box.path(name)), *GetParam()).perfect());
  }
}

TEST_P(Files, ATableHoldsOneDescriptorThatChildrenDoNotInherit) {
  const std::set<int> before = open_descriptors();
  for (const crossdot_options& options : {kCached, kUncached}) {
    const Opened table = open_file(GetParam()->path, options);
    EXPECT_TRUE(score(table, *GetParam()).perfect());
    EXPECT_EQ(crossdot_check(table, nullptr, nullptr), CROSSDOT_OK);
    std::set<int> added = open_descriptors();
    for (const int descriptor : before) added.erase(descriptor);
    ASSERT_EQ(added.size(), 1U);
    EXPECT_EQ(fcntl(*added.begin(), F_GETFD), FD_CLOEXEC);
  }
  EXPECT_EQ(open_descriptors(), before);
}

TEST_P(Files, APreloadedTableHoldsNoDescriptor) {
  const std::set<int> before = open_descriptors();
  const Opened table = open_file(GetParam()->path, kPreloaded);
  EXPECT_EQ(open_descriptors(), before);
  EXPECT_TRUE(score(table, *GetParam()).perfect());
  EXPECT_EQ(crossdot_check(table, nullptr, nullptr), CROSSDOT_OK);
}

TEST_P(Files, APreloadedTableRemembersDamageThatNoProbeMeets) {
  const Sandbox box;
  std::string bytes = text_of(*GetParam());
  bytes[bytes.find("\x55\x2A\x4D\x18") + 8] ^= 1;  // in the first note
  write_file(box.path("t"), bytes);
  const Opened table = open_file(box.path("t"), kPreloaded);
  EXPECT_TRUE(score(table, *GetParam()).perfect());
  EXPECT_EQ(crossdot_check(table, nullptr, nullptr), CROSSDOT_DAMAGED);
}

TEST_P(Files, AFailedPreloadLeaksNoDescriptor) {
  const Sandbox box;
  std::string bytes = text_of(*GetParam());
  bytes[bytes.find("\x28\xB5\x2F\xFD") + 8] ^= 1;  // in the first zstd frame
  write_file(box.path("t"), bytes);
  const std::set<int> before = open_descriptors();
  EXPECT_EQ(open_file(box.path("t"), kPreloaded).status, CROSSDOT_DAMAGED);
  EXPECT_EQ(open_descriptors(), before);
}

TEST_P(Files, AFileThatShrinksWhileOpenGivesErrorsOrRightAnswers) {
  const Sandbox box;
  write_file(box.path("t"), text_of(*GetParam()));
  const Opened uncached = open_file(box.path("t"), kUncached), cached = open_file(box.path("t"));
  const Opened preloaded = open_file(box.path("t"), kPreloaded);
  Score last;
  for (auto size = static_cast<int64_t>(GetParam()->bytes.size()) - 1; size >= 0; size -= 301) {
    fs::resize_file(box.path("t"), size);
    last = score(uncached, *GetParam());
    EXPECT_EQ(last.wrong, 0);
    EXPECT_TRUE(score(cached, *GetParam()).perfect());
    EXPECT_TRUE(score(preloaded, *GetParam()).perfect());
    EXPECT_EQ(crossdot_check(uncached, nullptr, nullptr), CROSSDOT_DAMAGED);
  }
  EXPECT_EQ(static_cast<size_t>(last.refused), GetParam()->answers.size());
}

TEST_P(Files, AFileThatIsRemovedWhileOpenStillAnswers) {
  const Sandbox box;
  write_file(box.path("t"), text_of(*GetParam()));
  const Opened table = open_file(box.path("t"));
  fs::remove(box.path("t"));
  EXPECT_TRUE(score(table, *GetParam()).perfect());
}

}  // namespace
}  // namespace crossdot::test
