#include "plugins/testing/inner/map_reader.hpp"

#include "plugins/testing/inner/text_reader.hpp"

namespace rampart::testing {
namespace {

SeenMarker read_marker(protocol::Reader& in) {
  SeenMarker marker;
  in.var_int(marker.icon);
  marker.x = (in.number<std::int8_t>() + MapPicture::size) / 2.0;
  marker.z = (in.number<std::int8_t>() + MapPicture::size) / 2.0;
  marker.yaw = 22.5F * static_cast<float>(in.number<std::uint8_t>());
  in.skip_optional([&] { marker.name = read_text(in); });
  return marker;
}

void read_pixels(MapPicture& picture, protocol::Reader& in) {
  const int columns = in.number<std::uint8_t>();
  if (columns == 0) return;
  std::uint8_t rows = 0, left = 0, top = 0;
  in(rows, left, top);
  in.var_int(/*length*/ 0);
  for (int z = top; z < top + rows; ++z) {
    for (int x = left; x < left + columns; ++x) in(picture.at(x, z).id);
  }
}

}  // namespace

void read_map(std::map<int, SeenMap>& maps, protocol::Reader& in) {
  SeenMap& map = maps[static_cast<int>(in.unsigned_var_int())];
  in(/*scale*/ std::int8_t{}, /*locked*/ false);
  in.skip_optional([&] {
    map.markers.resize(in.unsigned_var_int());
    for (SeenMarker& marker : map.markers) marker = read_marker(in);
  });
  read_pixels(map, in);
}

}  // namespace rampart::testing
