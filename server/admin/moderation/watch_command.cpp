#include "server/admin/moderation/watch_command.hpp"

#include "server/host/network/relocation.hpp"
#include "server/host/network/roster.hpp"
#include "server/host/travel/directory.hpp"
#include "server/world/player/world_player.hpp"

namespace rampart::server {
namespace {

using WatchRequest = Request<WatchParts>;

constexpr const char* watching_purpose = "watch";

void watch_elsewhere(const WatchRequest& request, const Roster::Entry& subject) {
  const WatchParts& parts = request.parts;
  if (!parts.relocation->can_reach(subject.server)) {
    const Peer* server = parts.peers.find(subject.server);
    return request.answer("watch.elsewhere",
                          {{"player", subject.name}, {"server", server ? server->name : "?"}});
  }
  parts.relocation->send(request.sender_id, subject.server, watching_purpose,
                         subject.id.to_string(), std::mem_fn(&WorldPlayer::is_free_to_watch));
}

void watch_player(const WatchRequest& request, const std::string& name) {
  const Directory& directory = request.parts.directory;
  const auto observer = directory.entries().find(request.sender_id);
  if (observer == directory.entries().end()) return;
  if (const Directory::Entry* subject = directory.find(name)) {
    if (subject == &observer->second) return request.answer("watch.yourself");
    return directory.deliver(subject->claim.id, calling_observer(observer->second.mailbox));
  }
  if (const auto* subject = request.parts.roster.find(name)) {
    return watch_elsewhere(request, *subject);
  }
  request.answer("command.not_online", {{"player", name}});
}

}  // namespace

Command watch_command(const WatchParts& parts) {
  Command watch = rampart_command("watch");
  const auto begin = for_players(on_control(parts, &watch_player));
  watch.form(arg::PlayerName{})(begin);
  if (parts.relocation == nullptr) return watch;
  // Each server has a permissions.yml of its own.
  parts.relocation->on_arrival(
      watching_purpose, [begin, node = watch.permission](Player& player, const std::string& name) {
        if (player.has_permission(node)) begin(player, name);
      });
  return watch;
}

}  // namespace rampart::server
