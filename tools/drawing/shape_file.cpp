#include "drawing/game_files.h"

#include <filesystem>
#include <iostream>

#include "drawing/reader.h"
#include "system/error.h"

namespace crossdot {

namespace {

Board read_shape(const std::string& path, const RuleOptions& rules, bool quiet) {
  std::error_code ignored;
  if (!std::filesystem::exists(path, ignored)) {
    throw InputError("'" + path + "' is not a board: give WxH (such as 4x4), triN (such as tri5) " +
                     "or a shape file, and there is no file with this name");
  }
  Setting setting;
  setting.shape = true;
  setting.rows_only = moves_only_along_rows(rules);
  const Reading reading = read_drawing_file(path, setting);
  for (const std::string& note : reading.notes) {
    if (!quiet) std::cerr << note << '\n';
  }
  const size_t cells = reading.drawing.dots.size();
  if (cells == 0) {
    throw InputError(path + ": the shape has no cells: draw each as 1 or o");
  }
  if (cells > format::kMaxCells) {
    throw InputError(path + ": the shape has " + std::to_string(cells) +
                     " cells, and a board has at most " + std::to_string(format::kMaxCells));
  }
  return shape_of(reading.drawing, std::filesystem::path(path).stem().string());
}

}  // namespace

Board read_shape_file(const std::string& path) { return read_shape(path, {}, false); }

std::function<Board(const std::string&)> shape_reader(const RuleOptions& rules, bool quiet) {
  return [rules, quiet](const std::string& path) { return read_shape(path, rules, quiet); };
}

}  // namespace crossdot
