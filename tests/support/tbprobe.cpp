#include "support/tbprobe.h"

#include <gmock/gmock.h>

#define BOOST_BIND_GLOBAL_PLACEHOLDERS  // Boost 1.74's parser warns of its own use of them
#include <boost/property_tree/json_parser.hpp>
#include <sstream>

namespace crossdot::test {

std::string output_of(const Sandbox& box, const std::string& command, const std::string& input) {
  const Result result = box.run(command, input);
  EXPECT_EQ(result.exit_code, 0) << command << '\n' << result.err;
  return result.out;
}

void expect_failure(const Sandbox& box, const std::string& command, int exit_code,
                    const std::string& cause) {
  const Result result = box.run(command);
  EXPECT_EQ(result.exit_code, exit_code) << command << '\n' << result;
  EXPECT_EQ(result.out, "") << command;
  EXPECT_THAT(result.err, testing::HasSubstr(cause)) << command;
}

std::vector<std::string> lines_of(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream in(text);
  for (std::string line; std::getline(in, line);) lines.push_back(line);
  return lines;
}

boost::property_tree::ptree parse_json(const std::string& text) {
  boost::property_tree::ptree tree;
  std::istringstream in(text);
  boost::property_tree::read_json(in, tree);
  return tree;
}

}  // namespace crossdot::test
