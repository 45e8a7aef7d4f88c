#include "protocol/packets/play/maps.hpp"

#include <algorithm>
#include <cmath>

#include "protocol/packets/encoder.hpp"

namespace rampart::protocol {

MapDecoration MapDecoration::of(const MapMarker& marker) {
  Writer::require(std::isfinite(marker.x) && std::isfinite(marker.z) && std::isfinite(marker.yaw),
                  "a marker's place and yaw must be finite");
  const auto half_pixels = [](double pixels) {
    return static_cast<std::int8_t>(std::lround(std::clamp(2 * pixels - 128, -128.0, 127.0)));
  };
  const long sixteenths = std::lround(std::remainder(marker.yaw, 360.0F) / 22.5F);
  return {marker.icon, half_pixels(marker.x), half_pixels(marker.z),
          static_cast<std::uint8_t>(sixteenths & 15), marker.name};
}

template void encode(Buffer&, const Encoding&, const MapMarkers&);
template void encode(Buffer&, const Encoding&, const MapPixels&);

}  // namespace rampart::protocol
