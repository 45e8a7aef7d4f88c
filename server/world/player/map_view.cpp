#include "server/world/player/map_view.hpp"

#include <algorithm>

namespace rampart::server {
namespace {

/// The right and the bottom edge lie just outside it.
struct PixelArea {
  int left = 0, top = 0, right = MapPicture::size, bottom = MapPicture::size;
};

/// Returns the smallest area that holds all differences. There must be one.
PixelArea area_that_differs(const MapPicture& before, const MapPicture& after) {
  PixelArea area{MapPicture::size, MapPicture::size, 0, 0};
  for (int z = 0; z < MapPicture::size; ++z) {
    for (int x = 0; x < MapPicture::size; ++x) {
      if (before.at(x, z) == after.at(x, z)) continue;
      area = {std::min(area.left, x), std::min(area.top, z), std::max(area.right, x + 1), z + 1};
    }
  }
  return area;
}

void send_pixels(int id, const MapPicture& picture, PixelArea area, Connection& connection) {
  std::vector<std::uint8_t> colors;
  for (int z = area.top; z < area.bottom; ++z) {
    for (int x = area.left; x < area.right; ++x) colors.push_back(picture.at(x, z).id);
  }
  const auto byte = [](int pixels) { return static_cast<std::uint8_t>(pixels); };
  connection.send(protocol::MapPixels{id, byte(area.left), byte(area.top),
                                      byte(area.right - area.left), byte(area.bottom - area.top),
                                      colors});
}

}  // namespace

void MapView::draw(int id, const MapPicture& picture, Connection& connection) {
  std::unique_ptr<MapPicture>& sent = use(id).picture;
  if (!sent) {
    send_pixels(id, picture, {}, connection);
    sent = std::make_unique<MapPicture>(picture);
  } else if (*sent != picture) {
    send_pixels(id, picture, area_that_differs(*sent, picture), connection);
    *sent = picture;
  }
}

void MapView::mark(int id, std::span<const MapMarker> markers, Connection& connection) {
  std::vector<protocol::MapDecoration> decorations(markers.size());
  std::ranges::transform(markers, decorations.begin(), protocol::MapDecoration::of);
  auto& sent = use(id).markers;
  if (sent == decorations) return;
  connection.send(protocol::MapMarkers{id, decorations});
  sent = std::move(decorations);
}

MapView::SentMap& MapView::use(int id) {
  if (const auto found = std::ranges::find(maps_, id, &SentMap::id); found != maps_.end()) {
    std::rotate(found, found + 1, maps_.end());
    return maps_.back();
  }
  if (maps_.size() == most_maps) maps_.erase(maps_.begin());
  return maps_.emplace_back(SentMap{.id = id});
}

}  // namespace rampart::server
