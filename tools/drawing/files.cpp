// Reads the files that the user names, and puts their names before notes and errors.
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <iostream>

#include "drawing/grammars.h"

namespace crossdot {
namespace {

using namespace drawn;

// `read` makes a reading of the bytes. It reads one past the limit and no more, so that an endless
// input is refused too.
Reading read_file(const std::string& path, bool quiet, auto read) {
  const std::string name = path == "-" ? "standard input" : path;
  const auto in_file = [&](const std::string& text) {
    return name + (text.starts_with("line ") ? ", " : ": ") + text;
  };
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> opened(
      path == "-" ? nullptr : std::fopen(path.c_str(), "rb"), std::fclose);
  std::FILE* file = path == "-" ? stdin : opened.get();
  std::string bytes(kMaxDrawingBytes + 1, '\0');
  if (file != nullptr) bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file));
  if (file == nullptr || std::ferror(file) != 0) {
    const char* cause = std::strerror(errno);
    throw run_failure("cannot read " + name + ": " + cause);
  }
  try {
    Reading reading;
    read(bytes, reading);
    for (std::string& note : reading.notes) {
      note = in_file(note);
      if (!quiet) std::cerr << note << '\n';
    }
    return reading;
  } catch (const Failure& error) {
    throw bad_input(in_file(error.what()));
  }
}

}  // namespace

Reading read_drawing_file(const std::string& path, const Premises& premises) {
  return read_file(path, true,
                   [&](auto& bytes, Reading& all) { all = read_drawings(bytes, premises); });
}

std::function<Board(const std::string&)> shape_reader(const RuleOptions& rules, bool quiet,
                                                      const std::string& dot) {
  Premises premises;
  premises.shape = true;
  premises.rows_only = moves_only_along_rows(rules);
  premises.dot = dot;
  return [premises, quiet](const std::string& path) {
    std::error_code ignored;
    if (!std::filesystem::exists(path, ignored))
      refuse(0, "'", path,
             "' is not a board: give WxH (such as 4x4), triN (such as tri5) or a shape file, and "
             "there is no file with this name");
    const Reading shape = read_file(path, quiet, [&](std::string_view bytes, Reading& reading) {
      reading = read_drawings(bytes, premises);
      const size_t cells = reading.only().dots.size();
      if (cells == 0) refuse(0, "the shape has no cells: draw each as 1 or o");
      if (cells > kMaxCells)
        refuse(0, "the shape has ", cells, " cells, and a board has at most 64");
    });
    return Board{std::filesystem::path(path).stem().string(), shape.only().lattice,
                 shape.only().dots};
  };
}

Entries read_moves(std::string_view bytes, const MoveOptions& options,
                   std::vector<std::string>& notes) {
  Context context{Premises()};
  context.shape = context.rows_only = context.batch = context.pieces = options.are_pieces;
  const Text text = plain_text(bytes);
  Entries entries =
      (context.pieces ? read_pieces : read_move_list)(lines_of(text), options, context);
  notes = context.notes;
  return entries;
}

std::shared_ptr<const OwnMoves> read_own_moves(const std::string& path,
                                               const MoveOptions& options) {
  if (path.empty() || path == "-")
    refuse(0, options.are_pieces ? "--pieces" : "--move-list", " needs the name of a file");
  OwnMoves own{options.are_pieces, std::filesystem::path(path).stem().string(), path, {}};
  read_file(path, options.quiet, [&](std::string_view bytes, Reading& reading) {
    own.entries = read_moves(bytes, options, reading.notes);
  });
  return std::make_shared<const OwnMoves>(std::move(own));
}

}  // namespace crossdot
