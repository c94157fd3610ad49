#include "cli/printable.h"

#include <algorithm>

#include "drawing/text.h"

namespace crossdot {

std::string printable(std::string_view text) {
  // Most text is plain ASCII, and loading a converter takes longer than a probe.
  if (std::all_of(text.begin(), text.end(), [](char c) { return c >= ' ' && c <= '~'; })) {
    return std::string(text);
  }
  constexpr char32_t kReplacement = U'\ufffd';
  drawn::Text clean;
  while (!text.empty()) {
    for (const char32_t c : drawn::decode(text, "UTF-8")) {
      const bool shown = c >= ' ' && (c < 0x7f || c >= 0xa0) && c <= 0x10ffff;
      clean.append(shown ? 1 : drawn::to_utf8({&c, 1}).size(), shown ? c : kReplacement);
    }
    if (text.empty()) break;
    clean += kReplacement;
    text.remove_prefix(1);
  }
  return drawn::to_utf8(clean);
}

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
