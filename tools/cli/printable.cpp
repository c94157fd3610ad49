#include "cli/printable.h"

#include <algorithm>

#include "drawing/encoding.h"

namespace crossdot {

std::string printable(std::string_view text) {
  // Most text is plain ASCII, and loading a converter takes longer than a probe.
  if (std::all_of(text.begin(), text.end(), [](char c) { return c >= ' ' && c <= '~'; })) {
    return std::string(text);
  }
  using drawn::kReplacement;
  drawn::Text clean;
  for (const char32_t c :
       drawn::decode(text, "UTF-8", [](unsigned char) { return kReplacement; })) {
    const bool shown = c >= ' ' && (c < 0x7f || c >= 0xa0) && c <= 0x10ffff;
    clean.append(shown ? 1 : drawn::to_utf8({&c, 1}).size(), shown ? c : kReplacement);
  }
  return drawn::to_utf8(clean);
}

PrintableStream::PrintableStream(std::ostream& stream, std::vector<std::string> words)
    : stream_(stream), target_(stream.rdbuf(this)), words_(std::move(words)) {
  for (std::string& word : words_) {
    if (word.starts_with("--")) word.erase(0, word.find('=') + 1);
  }
  // A line break alone cannot be told from those of the message.
  std::erase_if(words_, [](const std::string& word) {
    return word.find('\n') == std::string::npos || word.size() == 1;
  });
}

PrintableStream::~PrintableStream() {
  sync();
  stream_.rdbuf(target_);
}

int PrintableStream::sync() {
  std::string text = str(), clean;
  str("");
  for (const std::string& word : words_) {
    for (size_t at = 0; (at = text.find(word, at)) != std::string::npos;) {
      text.replace(at, word.size(), printable(word));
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
