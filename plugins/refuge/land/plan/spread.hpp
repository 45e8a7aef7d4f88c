#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "plugins/refuge/land/drawing/flat.hpp"
#include "plugins/refuge/land/land.hpp"

namespace rampart::refuge::landgen {

/// Holds things that are spread over the land, and finds those whose `reach()` overlaps an area.
template <class T>
class Spread {
 public:
  void add(const T& item) {
    cells_of(item.reach()).for_each([&](int x, int z) {
      cells_[all_cells.index_of(x, z)].push_back(static_cast<std::uint16_t>(items_.size()));
    });
    items_.push_back(item);
  }

  const std::vector<T>& all() const { return items_; }

  /// They come in the order in which they were added, and last until the next is.
  std::vector<const T*> near(const Area& area) const {
    std::vector<const T*> found;
    cells_of(area).for_each([&](int x, int z) {
      for (const std::uint16_t index : cells_[all_cells.index_of(x, z)]) {
        if (items_[index].reach().overlaps(area)) found.push_back(&items_[index]);
      }
    });
    std::sort(found.begin(), found.end());
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
  }

 private:
  static constexpr int cell_bits = 6, cell_radius = land_radius >> cell_bits;
  static constexpr Area all_cells{-cell_radius, -cell_radius, cell_radius - 1, cell_radius - 1};

  static Area cells_of(const Area& area) {
    return all_cells.within({area.low_x >> cell_bits, area.low_z >> cell_bits,
                             area.high_x >> cell_bits, area.high_z >> cell_bits});
  }

  std::vector<T> items_;
  std::vector<std::vector<std::uint16_t>> cells_{static_cast<std::size_t>(all_cells.size())};
};

}  // namespace rampart::refuge::landgen
