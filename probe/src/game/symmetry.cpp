#include "game/symmetry.h"

#include <algorithm>

namespace crossdot {

std::vector<Transform> lattice_transforms(Lattice lattice) {
  const bool square = lattice == Lattice::square;
  const Transform turn = square ? Transform{{0, 1}, {-1, 0}} : Transform{{1, 1}, {-1, 0}};
  std::vector<Transform> transforms;
  Transform rotation{{1, 0}, {0, 1}};
  for (int turns = 0; turns < (square ? 4 : 6); ++turns) {
    transforms.push_back(rotation);
    transforms.push_back({rotation.down, rotation.across});
    rotation = {turn(rotation.across), turn(rotation.down)};
  }
  return transforms;
}

std::vector<Permutation> find_symmetries(const Board& board, const std::vector<Mask>& masks) {
  std::vector<Permutation> symmetries;
  for (const Transform& transform : lattice_transforms(board.lattice)) {
    const std::vector<Cell> image = transform(board.cells);
    const std::vector<int> bits =
        board.lay(image, *std::min_element(image.begin(), image.end()), board.cells.front());
    const Permutation permutation(bits.begin(), bits.end());
    if (bits.empty() || std::count(symmetries.begin(), symmetries.end(), permutation) != 0)
      continue;
    const bool keeps_masks = std::all_of(masks.begin(), masks.end(), [&](Mask mask) {
      return std::binary_search(masks.begin(), masks.end(), permute(permutation, mask));
    });
    if (keeps_masks) symmetries.push_back(permutation);
  }
  return symmetries;
}

bool is_smallest_image(const std::vector<Permutation>& symmetries, Family family,
                       uint64_t position) {
  return std::none_of(symmetries.begin(), symmetries.end(), [&](const Permutation& g) {
    return position > (family == Family::mnk ? mnk_position(permute(g, x_marks(position)),
                                                            permute(g, o_marks(position)))
                                             : permute(g, position));
  });
}

}  // namespace crossdot
