#include "support/process.h"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <fstream>
#include <sstream>

namespace crossdot::test {

namespace fs = std::filesystem;

std::string read_file(const fs::path& path) {
  std::ifstream in(path, std::ios::binary);
  if (!in) throw std::runtime_error("cannot read " + path.string());
  std::ostringstream bytes;
  bytes << in.rdbuf();
  return bytes.str();
}

void write_file(const fs::path& path, const std::string& bytes) {
  if (!(std::ofstream(path, std::ios::binary) << bytes << std::flush)) {
    throw std::runtime_error("cannot write " + path.string());
  }
}

std::ostream& operator<<(std::ostream& stream, const Result& result) {
  return stream << "exit " << result.exit_code << "\nstdout: " << result.out
                << "\nstderr: " << result.err;
}

Sandbox::Sandbox() {
  std::string pattern = fs::temp_directory_path() / "crossdot-test-XXXXXX";
  if (::mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
  root_ = pattern;
  fs::create_directory(path());
}

Sandbox::~Sandbox() {
  std::error_code ignored;
  fs::remove_all(root_, ignored);
}

std::vector<std::string> Sandbox::files() const {
  std::vector<std::string> names;
  for (const auto& entry : fs::directory_iterator(path())) names.push_back(entry.path().filename());
  std::sort(names.begin(), names.end());
  return names;
}

Result Sandbox::run(const std::string& command, const std::string& input) const {
  return wait(start(command, input));
}

pid_t Sandbox::start(const std::string& command, const std::string& input) const {
  static std::atomic<int> inputs = 0;
  const std::string input_file = root_ / ("in" + std::to_string(inputs++));
  write_file(input_file, input);
  const std::string script =
      "cd \"$1/work\" && exec <\"$2\" >../$$.out 2>../$$.err; unset CROSSDOT_PATH; "
      "PATH=\"$3:$PATH\"; set --; " +
      command;
  const char* words[] = {"bash",           "-c",          script.c_str(),
                         "bash",           root_.c_str(), input_file.c_str(),
                         CROSSDOT_BIN_DIR, nullptr};

  // A test runner in the background ignores SIGINT, and its children would too.
  posix_spawnattr_t attributes;
  sigset_t signals;
  sigfillset(&signals);
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF);
  pid_t process = 0;
  const int error =
      posix_spawnp(&process, "bash", nullptr, &attributes, const_cast<char**>(words), environ);
  posix_spawnattr_destroy(&attributes);
  if (error != 0) throw std::runtime_error("cannot start bash");
  return process;
}

Result Sandbox::wait(pid_t process) const {
  int status = 0;
  if (::waitpid(process, &status, 0) != process) throw std::runtime_error("no such process");
  const auto output = [&](const char* suffix) {
    const fs::path file = root_ / (std::to_string(process) + suffix);
    return fs::exists(file) ? read_file(file) : "";
  };
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), output(".out"),
          output(".err")};
}

}  // namespace crossdot::test
