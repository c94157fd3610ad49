// What every stage of the reader is given: the setting, and the way to tell the user something.
#pragma once

#include "drawing/reader.h"
#include "drawing/text.h"

namespace crossdot::drawn {

class Context {
 public:
  // Throws InputError if --dot names no symbol.
  explicit Context(const Setting& known);

  const Setting& setting;
  const Text dots;  // of --dot

  bool marks() const { return setting.family == Family::mnk; }

  // Of the setting's board, or 0 if there is none.
  size_t width() const { return setting.board ? setting.board->width() : 0; }
  size_t height() const { return setting.board ? setting.board->height() : 0; }

  // A way out by an option, to end a message with. Empty where options do not apply.
  std::string option(const std::string& advice) const { return setting.shape ? "" : "; " + advice; }

  // Line 0 is the whole text.
  void note(int line, const std::string& text) { notes_.emplace_back(line, text); }

  // Names a text that is passed over, such as "title". Past a few of a kind, it says so once.
  void skip(int line, const std::string& kind, TextView text);

  // Replaces the notes by those of a copy.
  void take_notes(const Context& copy) { notes_ = copy.notes_; }

  // In the order of their lines.
  std::vector<std::string> notes() const;

 private:
  std::vector<std::pair<int, std::string>> notes_;
  std::vector<std::string> skipped_kinds_;
};

// Throws InputError.
[[noreturn]] void refuse(int line, const std::string& cause);

std::string count_cells(size_t count);
std::string size_name(size_t width, size_t height);
std::string quote_text(TextView text);

// Such as "'o' in column 3".
std::string quote_at(TextView text, int column);

}  // namespace crossdot::drawn
