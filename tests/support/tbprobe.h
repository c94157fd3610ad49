// What the end-to-end tests of tbprobe share.
#pragma once

#include <boost/property_tree/ptree.hpp>

#include "support/process.h"

namespace crossdot::test {

// The command's stdout. The test fails unless it exits with 0.
std::string output_of(const Sandbox& box, const std::string& command,
                      const std::string& input = "");

// The command must print nothing on stdout, and name the cause on stderr.
void expect_failure(const Sandbox& box, const std::string& command, int exit_code,
                    const std::string& cause);

std::vector<std::string> lines_of(const std::string& text);

// Throws unless the text is JSON.
boost::property_tree::ptree parse_json(const std::string& text);

}  // namespace crossdot::test
