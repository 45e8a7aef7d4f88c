#include "plugins/models/convert/box_uv.hpp"

#include <utility>

namespace models {

std::array<Uv, side_names.size()> box_uv(Vec3 size, double u, double v, bool mirrored) {
  const double top = v + size.z, bottom = top + size.y;
  const double front = u + size.z, west = front + size.x, back = west + size.z;
  std::array<Uv, side_names.size()> sides{{{front, top, west, bottom},
                                           {u, top, front, bottom},
                                           {back, top, back + size.x, bottom},
                                           {west, top, back, bottom},
                                           {west, top, front, v},
                                           {west + size.x, v, west, top}}};
  if (mirrored) {
    for (Uv& side : sides) std::swap(side[0], side[2]);
    std::swap(sides[/*east*/ 1], sides[/*west*/ 3]);
  }
  return sides;
}

}  // namespace models
