// How the symmetries act on the keys of blocks: which blocks are stored, and which stand for
// others.
#pragma once

#include <array>

#include "format/description.h"
#include "format/page.h"

namespace crossdot {

class KeySpace {
 public:
  // A key's image under each symmetry. Images of disjoint keys add up with XOR.
  using Images = std::array<Mask, format::kMaxSymmetries>;

  struct Canonical {
    Mask key;
    int symmetry;  // takes the given key to this one
  };

  explicit KeySpace(const format::Description& description);

  int symmetry_count() const { return static_cast<int>(symmetries_.size()); }
  const Permutation& symmetry(int index) const { return symmetries_[index]; }
  Images images(Mask key) const;

  // The stored key for `key` without `part`, given the images of both.
  Canonical canonical(const Images& key, const Images& part) const {
    Canonical best{key[0] ^ part[0], 0};
    for (int g = 1; g < symmetry_count(); ++g) {
      const Mask image = key[g] ^ part[g];
      best.symmetry = image < best.key ? g : best.symmetry;
      best.key = std::min(image, best.key);
    }
    return best;
  }
  Canonical canonical(Mask key) const { return canonical(images(key), {}); }

  // How many keys this one stands for.
  int weight(Mask key) const;

  format::PageBitmap stored_blocks(uint64_t page) const;

  // How many stored keys have 0, 1, 2, ... bits set, counted without listing them.
  std::vector<double> stored_by_popcount() const;

 private:
  int page_cells_;
  std::vector<Permutation> symmetries_;  // of the key's bits
  std::vector<Images> within_page_;
};

}  // namespace crossdot
