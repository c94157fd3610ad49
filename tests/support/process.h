// Runs programs as a user would, in a folder of their own.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <string>
#include <vector>

namespace crossdot::test {

std::string read_file(const std::filesystem::path& path);
void write_file(const std::filesystem::path& path, const std::string& bytes);

struct Result {
  int exit_code;  // 128 + the signal, if one ended it
  std::string out, err;
};

std::ostream& operator<<(std::ostream& stream, const Result& result);

// An empty folder that is removed afterwards.
class Sandbox {
 public:
  Sandbox();
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;
  ~Sandbox();

  std::filesystem::path path(const std::string& name = "") const { return root_ / "work" / name; }
  std::vector<std::string> files() const;  // sorted names

  // A bash command line, run in the folder with the built tools on PATH and no CROSSDOT_PATH.
  Result run(const std::string& command, const std::string& input = "") const;

  // The same in two steps. Start the command with `exec` if the process is to get a signal.
  pid_t start(const std::string& command, const std::string& input = "") const;
  Result wait(pid_t process) const;

 private:
  std::filesystem::path root_;
};

}  // namespace crossdot::test
