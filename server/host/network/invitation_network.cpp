#include "server/host/network/invitation_network.hpp"

#include "plugins/api/events.hpp"
#include "protocol/types/strings.hpp"
#include "server/host/command/grammar.hpp"
#include "server/host/party/following.hpp"
#include "server/host/travel/directory.hpp"
#include "server/storage/stored_text.hpp"
#include "server/world/command_runner.hpp"
#include "server/world/player/world_player.hpp"

namespace rampart::server {
namespace {

/// It has the UUIDs of the inviter and of the guest, the command without its slash, and the text.
constexpr const char* invitation_topic = "invitation";
/// Its detail is that command.
constexpr const char* invitation_purpose = "invitation";

void run_accepting_command(Player& guest, const std::string& command) {
  const WorkerState& worker = static_cast<WorldPlayer&>(guest).world().worker();
  worker.commands.run(guest, *worker.registrations, command);
}

}  // namespace

InvitationNetwork::InvitationNetwork(Invitations& invitations, const Messages& say, Loop& control,
                                     const Directory& directory, Peers& peers, const Roster& roster,
                                     Relocation& relocation, Registry& registry,
                                     const std::shared_ptr<const Owner>& owner)
    : say_(say),
      control_(control),
      directory_(directory),
      peers_(peers),
      roster_(roster),
      relocation_(relocation),
      registry_(registry) {
  invitations.span(std::bind_front(&InvitationNetwork::relay, this));
  peers.on(invitation_topic, [this, &invitations](const Message& message) {
    const Uuid inviter = Uuid::parse(message[0]).value(), guest = Uuid::parse(message[1]).value();
    remember(guest, {inviter, message.sender, message[2], Clock::now() + invitation_life});
    invitations.show(inviter, guest, stored::read_translations(message[3]));
  });
  relocation.on_arrival(invitation_purpose, run_accepting_command);
  const auto on_command = [this](CommandRequest& request) {
    request.cancelled = intercept(request.player.profile().id, request.line);
  };
  // Plugins that forbid or rewrite commands come first.
  listener_ = registry.add(owner, &Registrations::listeners,
                           detail::listener_for(on_command, {ListenerPriority::last, true}));
}

InvitationNetwork::Key InvitationNetwork::key_of(Uuid guest, std::string_view command) const {
  const std::string_view name = take_word(command);
  const auto registrations = registry_.current();
  const Command* known = find_command(*registrations, name);
  std::string words{known != nullptr ? std::string_view{known->name} : name};
  while (!trimmed(command).empty()) words.append(" ").append(take_word(command));
  return {guest, lower_case(words)};
}

bool InvitationNetwork::relay(Uuid inviter, Uuid guest, const Invitation& invitation) {
  const std::string command =
      invitation.command.substr(invitation.command.starts_with('/') ? 1 : 0);
  {
    // This one replaces any that the same command accepted on another server.
    const Key key = key_of(guest, command);
    const std::scoped_lock lock{mutex_};
    received_.erase(key);
  }
  return peers_.send({invitation_topic,
                      {inviter.to_string(), guest.to_string(), command,
                       stored::write_translations(invitation.message)}});
}

void InvitationNetwork::remember(Uuid guest, Received invitation) {
  const Key key = key_of(guest, invitation.command);
  const std::scoped_lock lock{mutex_};
  std::erase_if(received_,
                [now = Clock::now()](const auto& each) { return each.second.until < now; });
  received_[key] = std::move(invitation);
}

bool InvitationNetwork::intercept(Uuid player, const std::string& command) {
  const Key key = key_of(player, command);
  const std::scoped_lock lock{mutex_};
  const auto found = received_.find(key);
  if (found == received_.end() || found->second.until < Clock::now()) return false;
  control_.post([this, player, invitation = found->second] { accept(player, invitation); });
  return true;
}

void InvitationNetwork::accept(Uuid guest, const Received& invitation) {
  const Roster::Entry* inviter = roster_.find(invitation.inviter);
  const Peer* server = peers_.find(invitation.server);
  if (inviter == nullptr || server == nullptr || inviter->server != server->id) {
    // The inviter has left that server, so the command means what it does without an invitation.
    return directory_.deliver(guest, [command = invitation.command](WorldPlayer& player) {
      run_accepting_command(player, command);
    });
  }
  if (!relocation_.can_reach(server->id)) {
    return directory_.tell(
        guest, say_("network.out_of_reach", {{"player", inviter->name}, {"server", server->name}}));
  }
  const auto is_ready = [&say = say_](WorldPlayer& player) {
    if (is_free_to_move(player)) return true;
    player.send_message(say("games.busy").runs_command("/hub"));
    return false;
  };
  relocation_.send(guest, server->id, invitation_purpose, invitation.command, is_ready);
}

}  // namespace rampart::server
