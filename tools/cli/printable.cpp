#include "cli/printable.h"

#include <algorithm>

namespace crossdot {

PrintableStream::PrintableStream(std::ostream& stream, const std::vector<std::string>& words)
    : stream_(stream), target_(stream.rdbuf(this)) {
  // A message may quote a part of a word: an option's value, a folder, or a name without its end.
  for (const std::string& word : words) {
    for (size_t from = 0, to = 0; from < word.size(); from = to + 1) {
      to = std::min(word.find_first_of("=/.", from), word.size());
      const std::string part = word.substr(from, to - from);
      // A line break alone cannot be told from those of the message.
      if (part.size() > 1 && part.find('\n') != std::string::npos) broken_parts_.push_back(part);
    }
  }
}

PrintableStream::~PrintableStream() {
  sync();
  stream_.rdbuf(target_);
}

int PrintableStream::sync() {
  std::string text = str(), clean;
  str("");
  for (const std::string& part : broken_parts_) {
    for (size_t at = 0; (at = text.find(part, at)) != std::string::npos;) {
      text.replace(at, part.size(), printable(part));
    }
  }
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    clean += printable(line) + (lines.eof() ? "" : "\n");
  }
  target_->sputn(clean.data(), static_cast<std::streamsize>(clean.size()));
  return target_->pubsync();
}

}  // namespace crossdot
