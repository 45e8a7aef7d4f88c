#include "server/host/network/roster.hpp"

#include "protocol/types/strings.hpp"
#include "server/host/travel/directory.hpp"

namespace rampart::server {

Roster::Roster(Peers& peers, Directory& directory) {
  directory.set_locator([this, &peers](std::string_view name) {
    const Entry* entry = find(name);
    const Peer* server = entry != nullptr ? peers.find(entry->server) : nullptr;
    if (server == nullptr) return std::optional<Directory::Distant>{};
    return std::optional{Directory::Distant{{entry->id, entry->name}, server->name}};
  });
  peers.on_census([this, &peers](const Census& census, bool /*was_away*/) {
    entries_.clear();
    for (const auto& [player, server] : census.players) {
      if (server != peers.self()) entries_[player.id] = {player.id, player.name, server};
    }
  });
  peers.on(topics::player_taken, [this](const Message& message) {
    const Uuid id = Uuid::parse(message[0]).value();
    entries_[id] = {id, message[1], message.sender};
  });
  peers.on(topics::player_released, [this](const Message& message) {
    const Entry* entry = find(Uuid::parse(message[0]).value());
    if (entry != nullptr && entry->server == message.sender) entries_.erase(Uuid{entry->id});
  });
}

const Roster::Entry* Roster::find(Uuid player) const {
  const auto found = entries_.find(player);
  return found != entries_.end() ? &found->second : nullptr;
}

const Roster::Entry* Roster::find(std::string_view name) const {
  if (const auto id = Uuid::parse(name)) return find(*id);
  const Entry* found = nullptr;
  for (const auto& [id, entry] : entries_) {
    if (entry.name == name) return &entry;
    if (same_in_any_case(entry.name, name)) found = &entry;
  }
  return found;
}

}  // namespace rampart::server
