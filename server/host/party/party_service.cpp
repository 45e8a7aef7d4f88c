#include "server/host/party/party_service.hpp"

#include "plugins/api/events.hpp"
#include "server/base/crypto.hpp"
#include "server/host/command/descriptions.hpp"
#include "server/host/party/following.hpp"
#include "server/host/travel/directory.hpp"
#include "server/world/player/world_player.hpp"

namespace rampart::server {
namespace {

constexpr const char* party_permission = "rampart.command.party";

}  // namespace

PartyService::PartyService(const Messages& say, Loop& control, Directory& directory,
                           Registry& registry, const std::shared_ptr<const Owner>& owner)
    : say_(say), control_(control), directory_(directory) {
  Command short_chat{.name = "pc", .permission = party_permission};
  short_chat.form(arg::Rest{"message"})(
      [this](Player& player, const std::string& message) { chat(player, message); });
  handles_ +=
      registry.add(owner, &Registrations::yielding_commands, described(party_command(), say));
  handles_ +=
      registry.add(owner, &Registrations::yielding_commands, described(std::move(short_chat), say));

  const auto listen = [&](auto handler) {
    handles_ += registry.add(owner, &Registrations::listeners, detail::listener_for(handler));
  };
  listen([this](const PlayerJoined& joined) {
    control_.post([this, who = Person{joined.player.profile().id, joined.player.profile().name}] {
      // One who only changes server has not been away.
      if (!parties_.is_away(who.id)) return;
      apply([&] { return parties_.came_online(who); });
    });
  });
  listen([this](const PlayerEntered& entered) {
    if (entered.player.world().is_hub()) return;
    control_.post([this, who = Person{entered.player.profile().id, entered.player.profile().name}] {
      if (parties_.party_of(who.id) != nullptr) apply([&] { return gather(who, false); });
    });
  });
  directory.on_release([this](Uuid id) {
    if (network_ == nullptr) apply([&] { return parties_.went_offline(id); });
  });
}

void PartyService::span(OtherServers& network) {
  network_ = &network;
  parties_.count_from(PartyId{random_uuid().low >> 1});
}

bool PartyService::is_here(Uuid player) const {
  return directory_.entries().contains(player);
}

void PartyService::follow(const Player& member) {
  act(member, [this](const Person& who) { return gather(who, true); });
}

Command PartyService::party_command() {
  // Each of these makes the handler of a form from what it does on the control thread.
  const auto bare = [this](Action action) {
    return [this, action = std::move(action)](Player& player) { act(player, action); };
  };
  const auto named = [this](auto action) {
    return [this, action](Player& player, const std::string& name = {}) {
      act(player, [action, name](const Person& who) { return action(who, name); });
    };
  };
  using Name = const std::string&;
  const auto invite_one = named([this](const Person& who, Name name) { return invite(who, name); });
  const auto accept_one = named([this](const Person& who, Name name) { return accept(who, name); });
  const auto decline =
      named([this](const Person& who, Name name) { return parties_.decline(who, name); });
  const auto show = bare([this](const Person& who) { return list(who); });

  Command party{.name = "party", .aliases = {"p"}, .permission = party_permission};
  party.form()(show);
  party.form("list")(show);
  party.form("invite", arg::PlayerName{})(invite_one);
  party.form("accept")(accept_one);
  party.form("accept", arg::PlayerName{})(accept_one);
  party.form("decline|deny")(decline);
  party.form("decline|deny", arg::PlayerName{})(decline);
  party.form("leave")(bare([this](const Person& who) { return parties_.leave(who.id); }));
  party.form("kick", arg::PlayerName{})(
      named([this](const Person& who, Name name) { return parties_.kick(who.id, name); }));
  party.form("promote|transfer", arg::PlayerName{})(
      named([this](const Person& who, Name name) { return parties_.promote(who.id, name); }));
  party.form("disband")(bare([this](const Person& who) { return parties_.disband(who.id); }));
  party.form("follow")([this](Player& player) { follow(player); });
  party.form("chat", arg::Rest{"message"})(
      [this](Player& player, const std::string& message) { chat(player, message); });
  return party;
}

void PartyService::act(const Player& player, Action action) {
  control_.post([this, who = Person{player.profile().id, player.profile().name},
                 action = std::move(action)] { apply([&] { return action(who); }); });
}

void PartyService::chat(Player& speaker, const std::string& message) {
  Client& client = static_cast<WorldPlayer&>(speaker).client();
  if (!client.reads_chat()) return speaker.send_message(say_("chat.turned_off"));
  if (!static_cast<WorldPlayer&>(speaker).may_speak()) return;
  // Commands may come ten times as fast as chat, so this is paced as chat is.
  if (!client.allowances().chat.spend()) return speaker.send_message(say_("party.chat_too_fast"));
  act(speaker, [this, message](const Person& who) -> Parties::Notices {
    if (parties_.party_of(who.id) == nullptr) return {{who.id, "party.none"}};
    show_chat(who, message);
    if (network_ != nullptr) network_->chat(who, message);
    return {};
  });
}

void PartyService::show_chat(const Person& speaker, const std::string& message) const {
  const Parties::Party* party = parties_.party_of(speaker.id);
  if (party == nullptr) return;
  const auto letter = [speaker,
                       line = say_("party.chat", {{"player", speaker.name}, {"message", message}})](
                          WorldPlayer& reader) {
    if (!reader.ignores(speaker.id)) reader.send_chat(speaker.name, line);
  };
  for (const auto& member : party->members) {
    if (!member.offline_since) directory_.deliver(member.id, letter);
  }
}

void PartyService::show(const Parties::Notice& notice) const {
  directory_.tell(notice.reader, words_for(notice));
}

void PartyService::apply(const std::function<Parties::Notices()>& change) {
  // The servers of a network have only the date in common.
  const Parties::Time now = network_ != nullptr
                                ? Parties::Time{std::chrono::system_clock::now().time_since_epoch()}
                                : Clock::now();
  Parties::Notices notices = parties_.advance(now);
  std::ranges::move(change(), std::back_inserter(notices));
  if (network_ != nullptr) network_->publish(parties_);
  for (const auto& notice : notices) {
    network_ == nullptr || is_here(notice.reader) ? show(notice) : network_->tell(notice);
  }
}

Text PartyService::words_for(const Parties::Notice& notice) const {
  std::vector<TextArgument> arguments{{"player", notice.player},
                                      {"most", Parties::most_members},
                                      {"minutes", Parties::longest_absence.count()}};
  if (notice.key == "party.invitation") {
    for (const std::string answer : {"accept", "decline"}) {
      arguments.push_back(
          {answer, say_("party." + answer).runs_command("/party " + answer + " " + notice.player)});
    }
  }
  return say_(notice.key, std::move(arguments));
}

Parties::Notices PartyService::invite(const Person& inviter, const std::string& name) {
  const Directory::Entry* guest = directory_.find(name);
  const auto remote = network_ != nullptr ? network_->find(name) : std::nullopt;
  const auto found = guest != nullptr ? Person{guest->claim.id, guest->claim.name} : remote;
  if (found && !directory_.hides(found->id, inviter.id)) return parties_.invite(inviter, *found);
  return {{inviter.id, "command.not_online", name}};
}

Parties::Notices PartyService::accept(const Person& guest, const std::string& inviter) {
  const bool had_party = parties_.party_of(guest.id) != nullptr;
  Parties::Notices notices = parties_.accept(guest, inviter);
  const Parties::Party* party = parties_.party_of(guest.id);
  if (network_ != nullptr && !had_party && party != nullptr && !is_here(party->leader().id)) {
    network_->bring(guest.id, party->leader(), OtherServers::Call::joined);
  }
  return notices;
}

Parties::Notices PartyService::list(const Person& reader) {
  const Parties::Party* party = parties_.party_of(reader.id);
  if (party == nullptr) return {{reader.id, "party.none"}};
  Parties::Notices lines{{reader.id, "party.list.leader", party->leader().name}};
  for (const auto& member : std::span{party->members}.subspan(1)) {
    lines.push_back({reader.id, member.offline_since ? "party.list.offline" : "party.list.member",
                     member.name});
  }
  return lines;
}

Parties::Notices PartyService::gather(const Person& caller, bool has_asked) {
  const Parties::Party* party = parties_.party_of(caller.id);
  const bool leads = party != nullptr && party->leader().id == caller.id;
  if (has_asked && party == nullptr) return {{caller.id, "party.none"}};
  if (has_asked && leads) return {{caller.id, "party.you_lead"}};
  if (!has_asked && !leads) return {};

  std::vector<Follower> followers;
  for (const auto& member : std::span{party->members}.subspan(1)) {
    if (member.offline_since || (has_asked && member.id != caller.id)) continue;
    if (is_here(member.id) && is_here(party->leader().id)) {
      followers.push_back({{member.id, member.name}, directory_.entries().at(member.id).mailbox});
    } else if (network_ != nullptr) {
      using enum OtherServers::Call;
      network_->bring(member.id, party->leader(), has_asked ? asked : leader_plays);
    }
  }
  directory_.deliver(party->leader().id, [followers, has_asked](WorldPlayer& leader) {
    call_followers(leader, followers, has_asked);
  });
  return {};
}

}  // namespace rampart::server
