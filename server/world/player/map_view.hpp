#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "plugins/api/map_picture.hpp"
#include "protocol/packets/play/maps.hpp"
#include "server/net/connection.hpp"

namespace rampart::server {

/// What a client has been sent of the filled maps that were last drawn or marked. Any other map it
/// may have from earlier, so that is sent whole.
class MapView {
 public:
  static constexpr std::size_t most_maps = 16;

  void draw(int id, const MapPicture& picture, Connection& connection);
  void mark(int id, std::span<const MapMarker> markers, Connection& connection);

 private:
  struct SentMap {
    int id = 0;
    std::unique_ptr<MapPicture> picture;
    std::optional<std::vector<protocol::MapDecoration>> markers;
  };

  SentMap& use(int id);

  /// The one that was used last is at the end.
  std::vector<SentMap> maps_;
};

}  // namespace rampart::server
