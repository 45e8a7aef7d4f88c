#pragma once

#include <optional>
#include <span>

#include "protocol/packets/packet.hpp"
#include "protocol/types/filled_map.hpp"

namespace rampart::protocol {

/// A marker, as precisely as a client can be told of it.
struct MapDecoration {
  MapIcon icon{};
  /// In half pixels from the middle of the map.
  std::int8_t x = 0, z = 0;
  /// In sixteenths of a turn.
  std::uint8_t direction = 0;
  std::optional<Text> name;

  /// Throws std::invalid_argument if its place or its yaw is not finite.
  static MapDecoration of(const MapMarker& marker);
  bool operator==(const MapDecoration&) const = default;
};

/// Replaces all markers of a map, and leaves its pixels.
struct MapMarkers {
  static constexpr auto packet = Clientbound::map_item_data;
  /// Minestom reads no more.
  static constexpr std::size_t most = 1024;
  std::int32_t map = 0;
  std::span<const MapDecoration> decorations;

  static void fields(auto& io, auto& self) {
    io.require(self.decorations.size() <= most, "a map has at most 1,024 markers");
    io.var_int(self.map);
    io(/*scale*/ std::int8_t{}, /*locked*/ false, /*has markers*/ true);
    io.list(self.decorations, [&](const MapDecoration& each) {
      io.require(each.icon <= MapIcon::trial_chambers, "a marker's icon is unknown");
      io.var_int(each.icon);
      io(each.x, each.z, each.direction, each.name);
    });
    io(/*columns*/ std::uint8_t{});
  }
};

/// Replaces a rectangle of a map's pixels, and leaves its markers. It must be neither empty nor
/// reach beyond the map.
struct MapPixels {
  static constexpr auto packet = Clientbound::map_item_data;
  std::int32_t map = 0;
  std::uint8_t x = 0, z = 0, columns = 0, rows = 0;
  /// The ids of the colours, row by row.
  Bytes colors;

  static void fields(auto& io, auto& self) {
    io.var_int(self.map);
    io(/*scale*/ std::int8_t{}, /*locked*/ false, /*has markers*/ false);
    io(self.columns, self.rows, self.x, self.z, self.colors);
  }
};

}  // namespace rampart::protocol
