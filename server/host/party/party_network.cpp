#include "server/host/party/party_network.hpp"

#include "server/host/party/following.hpp"
#include "server/host/travel/directory.hpp"
#include "server/world/player/world_player.hpp"

namespace rampart::server {
namespace {

/// It has a reader's UUID, the key of a phrase and the name that goes in it.
constexpr const char* notice_topic = "party-notice";
/// It has a speaker's UUID and name, and the text.
constexpr const char* chat_topic = "party-chat";
/// It has a member's UUID, and that and the name of their leader, who has entered a game.
constexpr const char* summons_topic = "party-summons";
constexpr const char* following_purpose = "follow";

/// A player who changes server is on none for a moment, and must not lose the lead for that.
constexpr int checks_until_offline = 3;

Uuid uuid_at(const Message& message, std::size_t field) {
  return Uuid::parse(message[field]).value();
}

}  // namespace

PartyNetwork::PartyNetwork(PartyService& service, const Messages& say, Loop& control,
                           const Directory& directory, Peers& peers, const Roster& roster,
                           MirroredLists& lists, Relocation& relocation)
    : service_(service),
      say_(say),
      directory_(directory),
      peers_(peers),
      roster_(roster),
      list_(lists.open(std::string{parties_list})),
      relocation_(relocation),
      timer_(control) {
  service.span(*this);
  service.parties().restore(list_.entries());
  list_.on_change([this] { service_.parties().restore(list_.entries()); });
  hear(notice_topic, [this](const Message& message) {
    service_.show({uuid_at(message, 0), message[1], message[2]});
  });
  hear(chat_topic, [this](const Message& message) {
    service_.show_chat({uuid_at(message, 0), message[1]}, message[2]);
  });
  hear(summons_topic, [this](const Message& message) {
    send_to_leader(uuid_at(message, 0), {uuid_at(message, 1), message[2]}, Call::leader_plays);
  });
  relocation.on_arrival(following_purpose, [this](Player& member, const std::string& /*detail*/) {
    service_.follow(member);
  });
  keep_watch();
}

void PartyNetwork::hear(const char* topic, Peers::Handler handler) {
  peers_.on(topic, [this, handler = std::move(handler)](const Message& message) {
    list_.when_current([handler, message] { Peers::call(handler, message); });
  });
}

std::optional<Parties::Person> PartyNetwork::find(const std::string& name) const {
  const Roster::Entry* entry = roster_.find(name);
  if (entry == nullptr) return std::nullopt;
  return Parties::Person{entry->id, entry->name};
}

void PartyNetwork::publish(const Parties& parties) {
  list_.replace(parties.entries());
}

void PartyNetwork::tell(const Parties::Notice& notice) {
  peers_.send_after_writes(
      {notice_topic, {notice.reader.to_string(), std::string{notice.key}, notice.player}});
}

void PartyNetwork::chat(const Parties::Person& speaker, const std::string& message) {
  peers_.send({chat_topic, {speaker.id.to_string(), speaker.name, message}});
}

void PartyNetwork::bring(Uuid member, const Parties::Person& leader, Call call) {
  if (directory_.entries().contains(member)) return send_to_leader(member, leader, call);
  peers_.send_after_writes(
      {summons_topic, {member.to_string(), leader.id.to_string(), leader.name}});
}

void PartyNetwork::send_to_leader(Uuid member, const Parties::Person& leader, Call call) {
  const Roster::Entry* there = roster_.find(leader.id);
  if (there == nullptr) return;
  if (!relocation_.can_reach(there->server)) {
    const Peer* server = peers_.find(there->server);
    if (server == nullptr) return;
    return directory_.tell(
        member, say_("network.elsewhere", {{"player", leader.name}, {"server", server->name}}));
  }
  const auto is_ready = [&say = say_, leader = leader.name, call](WorldPlayer& player) {
    if (call == Call::asked || is_free_to_move(player)) return true;
    if (call == Call::leader_plays) player.send_message(offer_to_follow(say, leader));
    return false;
  };
  relocation_.send(member, there->server, call == Call::joined ? "" : following_purpose, "",
                   is_ready);
}

void PartyNetwork::keep_watch() {
  timer_.after(std::chrono::seconds{1}, [this] {
    const auto& servers = peers_.servers();
    if (peers_.is_reachable() && !servers.empty() && servers.front().id == peers_.self()) {
      note_who_is_online();
    }
    keep_watch();
  });
}

void PartyNetwork::note_who_is_online() {
  Parties& parties = service_.parties();
  const auto before = std::exchange(missing_, {});
  for (const Parties::Member& person : parties.people()) {
    const bool is_present =
        directory_.entries().contains(person.id) || roster_.find(person.id) != nullptr;
    if (is_present || person.offline_since) continue;
    const auto earlier = before.find(person.id);
    const int checks = missing_[person.id] = earlier != before.end() ? earlier->second + 1 : 1;
    if (checks >= checks_until_offline) {
      service_.apply([&] { return parties.went_offline(person.id); });
    }
  }
}

}  // namespace rampart::server
