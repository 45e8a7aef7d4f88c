#pragma once

#include <memory>
#include <vector>

#include "server/maps/entity_frames.hpp"
#include "server/net/connection.hpp"
#include "server/world/blocks/held_chunks.hpp"

namespace rampart::server {

/// The static entities that one client holds or is owed, by their chunks.
class StaticEntityView {
 public:
  /// The client has been sent the chunk of these entities.
  void owe(std::shared_ptr<const EntityFrames> entities) { chunks_.push_back(std::move(entities)); }
  /// Sends as many as a tick allows, in the order in which their chunks were sent.
  void send_owed(Connection& connection) {
    if (sent_ < chunks_.size()) send_some(connection);
  }
  /// A client that drops a chunk keeps its entities, so they must be removed.
  void keep_only(const HeldChunks& held, Connection& connection);

 private:
  void send_some(Connection& connection);

  std::vector<std::shared_ptr<const EntityFrames>> chunks_;
  /// So many of `chunks_`, from the first, have been sent.
  std::size_t sent_ = 0;
};

}  // namespace rampart::server
