#include "server/host/network/plugin_players.hpp"

#include "server/base/blame.hpp"
#include "server/host/command/caller.hpp"
#include "server/host/travel/directory.hpp"
#include "server/world/player/world_player.hpp"

namespace rampart::server {

std::optional<Profile> PluginPlayers::seek(Uuid seeker, const std::string& name) const {
  auto found = directory_.find_anywhere(name);
  if (found && !directory_.hides(found->id, seeker)) return found;
  directory_.tell(seeker, say_("command.not_online", {{"player", name}}));
  return std::nullopt;
}

void PluginPlayers::find(Player& seeker, std::string name, Answer<Profile> then) {
  executor_.post([this, id = seeker.profile().id, name = std::move(name), then = std::move(then)] {
    const auto found = seek(id, name);
    executor_.deliver(then, found ? std::make_shared<Profile>(*found) : nullptr);
  });
}

void PluginPlayers::invite(Player& inviter, Invitation invitation) {
  executor_.post([this, id = inviter.profile().id, invitation = std::move(invitation)] {
    if (const auto guest = seek(id, invitation.guest)) invitations_.send(id, guest->id, invitation);
  });
}

void PluginPlayers::with_player(Sender& seeker, std::string name,
                                std::function<void(Player&)> task) {
  auto letter = [executor = executor_, task = std::move(task)](WorldPlayer& player) {
    if (executor.owner().active) call_with_blame(task, player);
  };
  executor_.post([this, id = id_of(seeker), reply = seeker.reply_later(), name = std::move(name),
                  letter = std::move(letter)] {
    const auto found = directory_.find_anywhere(name);
    const bool is_guest = found && invitations_.has_invited(found->id, id);
    directory_.post(name, letter, reply, is_guest ? Uuid{} : id);
  });
}

void PluginPlayers::keep_visible(Player& viewer, std::vector<std::string> names,
                                 Answer<std::vector<std::string>> then) {
  executor_.post(
      [this, id = viewer.profile().id, names = std::move(names), then = std::move(then)] {
        auto visible = std::make_shared<std::vector<std::string>>(names);
        for (const auto& [other, entry] : directory_.entries()) {
          if (directory_.hides(other, id)) std::erase(*visible, entry.claim.name);
        }
        executor_.deliver(then, std::move(visible));
      });
}

}  // namespace rampart::server
