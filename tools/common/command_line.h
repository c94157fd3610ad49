// What every tool's main does alike: options, --help, --version, errors and exit codes.
#pragma once

#include <boost/program_options.hpp>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace crossdot {

namespace po = boost::program_options;

struct Tool {
  std::string name;
  std::string usage;  // what it does, its forms, and an example that works
  po::options_description options{100};
  std::string epilogue;  // ends --help
};

class Arguments {
 public:
  Arguments(po::variables_map values, std::vector<std::string> operands)
      : values_(std::move(values)), operands_(std::move(operands)) {}

  bool has(const std::string& option) const { return values_.count(option) != 0; }

  // Options with a value are declared with text_value().
  std::optional<std::string> text(const std::string& option) const;

  // A decimal whole number. Throws InputError, naming the option and its range.
  std::optional<uint64_t> number(const std::string& option, uint64_t least, uint64_t most) const;

  // The words that are not options. A negative number counts as one, to be explained by the tool.
  const std::vector<std::string>& operands() const { return operands_; }

 private:
  po::variables_map values_;
  std::vector<std::string> operands_;
};

po::typed_value<std::string>* text_value(const char* placeholder);

// Parses the command line, runs `body` and returns the exit code: the body's, 2 after an
// InputError, or 1 after any other error, a failed write to stdout among them.
int run_tool(const Tool& tool, int argc, char** argv,
             const std::function<int(const Arguments&)>& body);

}  // namespace crossdot
