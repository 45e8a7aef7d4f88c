#include "server/world/write_batch.hpp"

#include "server/world/hosted_world.hpp"
#include "server/world/player/session.hpp"

namespace rampart::server {
namespace {

// So many keep the cipher's lanes full, while their buffers stay in the cache and the first of them
// waits for about a millisecond.
constexpr std::size_t connections_in_batch = 32;

}  // namespace

void WriteBatch::add(HostedWorld& world) {
  const std::size_t before = connections_.size();
  for (const auto& session : world.sessions()) {
    Connection& connection = session->client().connection();
    if (connection.has_plaintext()) connections_.push_back(&connection);
  }
  if (connections_.size() == before) return world.finish_tick();
  worlds_.push_back(&world);
  if (connections_.size() >= connections_in_batch) finish();
}

void WriteBatch::finish() {
  Connection::encrypt_together(connections_);
  connections_.clear();
  for (HostedWorld* world : worlds_) world->finish_tick();
  worlds_.clear();
}

}  // namespace rampart::server
