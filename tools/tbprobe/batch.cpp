#include "tbprobe/batch.h"

#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <deque>
#include <iostream>
#include <set>
#include <utility>

#include "cli/query.h"
#include "cli/summary.h"
#include "drawing/reader.h"
#include "game/notation.h"
#include "system/error.h"
#include "tbprobe/answer.h"

namespace crossdot {
namespace {

// Enough for the positions to share blocks, in some 15 MB of working memory.
constexpr size_t kMaxPending = size_t{1} << 18;

class Batch {
 public:
  explicit Batch(Which& which) : which_(which) {}

  // The first line that has no answer yet and needs one, from 1.
  uint64_t line_due() const { return answered_ + passed_ + 1; }

  void add(std::string_view line) {
    if (line.ends_with('\r')) line.remove_suffix(1);
    if (line.starts_with("\uFEFF")) line.remove_prefix(std::strlen("\uFEFF"));
    if (line.find_first_not_of(" \t\r") == std::string_view::npos) return pass();
    if (std::exchange(first_, false) && !is_picture(line) &&
        is_column_names(line, which_.setting())) {
      note("skipped the names of the columns");
      return pass();
    }
    if (is_drawn_word(line, which_.setting())) {
      const Reading reading = read_drawn_word(line, which_.setting());
      for (const std::string& text : reading.notes) {
        // What follows a quote differs from line to line.
        const bool is_new = noted_.insert(text.substr(0, text.find('\''))).second;
        if (is_new) note(text + " (noted only once)");
      }
      const Query query = read_query(which_, reading.drawing);
      add(query.numbered ? which_.board_source(query.board).get() : nullptr, query.board,
          query.position);
      return;
    }
    const uint64_t position = read_number(which_, line);
    if (for_numbers_ == nullptr) for_numbers_ = which_.board_source(which_.game().board).get();
    add(for_numbers_, which_.game().board, position);
  }

  // Prints the pending answers, or those before the first position that fails.
  void flush() {
    const std::vector<uint64_t> positions = std::exchange(pending_, {});
    if (positions.empty()) return;
    try {
      print(source_->values(positions, Effort::full));
    } catch (const RunError&) {
      for (const uint64_t position : positions) print({source_->value(position)});
    }
  }

 private:
  // A line with no answer keeps its place among the pending ones, so that errors name their line.
  void pass() {
    if (pending_.empty()) {
      ++passed_;
    } else {
      passed_before_.push_back(answered_ + pending_.size());
      if (passed_before_.size() == kMaxPending) flush();
    }
  }

  void note(const std::string& text) const {
    std::cerr << "tbprobe: line " << line_due() + pending_.size() + passed_before_.size() << ": "
              << text << '\n';
  }

  void add(const ValueSource* source, const Board& board, uint64_t position) {
    if (source != source_ || pending_.size() == kMaxPending) flush();
    source_ = source;
    if (source != nullptr) {
      pending_.push_back(position);
    } else {
      print({ask(which_, {board, position}, {}).value});
    }
  }

  void print(const std::vector<Value>& values) {
    const Family family = which_.family();
    std::string text;
    for (const Value value : values) text.append(batch_text(family, value)) += '\n';
    std::cout << text;
    answered_ += values.size();
    for (; !passed_before_.empty() && passed_before_.front() <= answered_; ++passed_)
      passed_before_.pop_front();
  }

  Which& which_;
  const ValueSource* for_numbers_ = nullptr;
  const ValueSource* source_ = nullptr;  // of the pending positions
  std::vector<uint64_t> pending_;
  uint64_t answered_ = 0, passed_ = 0;
  std::deque<uint64_t> passed_before_;  // for each pending blank line, how many answers precede it
  std::set<std::string> noted_;
  bool first_ = true;
};

bool wait_for_input(int milliseconds) {
  pollfd input{STDIN_FILENO, POLLIN, 0};
  return ::poll(&input, 1, milliseconds) > 0;
}

// Returns false at the end of the input.
bool read_more(std::string& text) {
  char buffer[1 << 16];
  for (;;) {
    const ssize_t count = ::read(STDIN_FILENO, buffer, sizeof buffer);
    if (count >= 0) {
      text.append(buffer, count);
      return count > 0;
    }
    if (errno != EINTR && errno != EAGAIN) {
      throw RunError(std::string("cannot read standard input: ") + std::strerror(errno));
    }
    wait_for_input(-1);
  }
}

void feed(Batch& batch) {
  std::string text;
  while (std::cout && read_more(text)) {
    size_t start = 0;
    for (size_t end = 0; (end = text.find('\n', start)) != std::string::npos; start = end + 1) {
      batch.add(std::string_view(text).substr(start, end - start));
    }
    text.erase(0, start);
    if (text.size() > kMaxDrawingBytes) throw InputError("it is longer than 1 MB");
    if (!wait_for_input(0)) {
      batch.flush();
      std::cout.flush();
    }
  }
  if (std::cout && !text.empty()) batch.add(text);
}

}  // namespace

void run_batch(Which& which) {
  which.setting();  // a wrong option is no fault of a line
  Batch batch(which);
  const auto at_line = [&](const std::exception& error) {
    return "line " + std::to_string(batch.line_due()) + ": " + error.what();
  };
  try {
    try {
      feed(batch);
    } catch (...) {
      batch.flush();  // if this throws too, its line is the earlier one
      throw;
    }
    batch.flush();
  } catch (const InputError& error) {
    throw InputError(at_line(error));
  } catch (const RunError& error) {
    throw RunError(at_line(error));
  }
}

}  // namespace crossdot
