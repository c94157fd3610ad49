// Makes all that goes to a stream safe to show, since it may quote a file or the command line.
#pragma once

#include <ostream>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include "game/text.h"

namespace crossdot {

// While it lives, all that is written to a stream is made printable, line by line. A line break
// inside one of the `words` is replaced too. The stream must be flushed between characters only.
class PrintableStream : private std::stringbuf {
 public:
  PrintableStream(std::ostream& stream, const std::vector<std::string>& words);
  ~PrintableStream() override;

 private:
  int sync() final;

  std::ostream& stream_;
  std::streambuf* target_;
  std::vector<std::string> broken_parts_;
};

}  // namespace crossdot
