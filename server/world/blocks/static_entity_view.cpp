#include "server/world/blocks/static_entity_view.hpp"

#include "protocol/packets/play/entities.hpp"

namespace rampart::server {

void StaticEntityView::keep_only(const HeldChunks& held, Connection& connection) {
  const auto is_dropped = [&](const auto& entities) { return !held.contains(entities->chunk()); };
  for (const auto& entities : std::span{chunks_}.first(sent_)) {
    if (!is_dropped(entities)) continue;
    const std::vector<EntityId> ids = entities->ids();
    connection.send(protocol::RemoveEntities{ids});
    --sent_;
  }
  std::erase_if(chunks_, is_dropped);
}

void StaticEntityView::send_some(Connection& connection) {
  constexpr std::size_t bytes_per_tick = 256 << 10;
  if (connection.is_congested()) return;
  for (std::size_t bytes = 0; bytes < bytes_per_tick && sent_ < chunks_.size(); ++sent_) {
    const protocol::Bytes frames = chunks_[sent_]->bytes(connection.version());
    connection.send_encoded(frames);
    bytes += frames.size();
  }
}

}  // namespace rampart::server
