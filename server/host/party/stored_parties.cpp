// The parties as the entries of a mirrored list: one for each party, and one for each invitation.
#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "server/host/party/parties.hpp"

namespace rampart::server {
namespace {

using Json = nlohmann::json;

constexpr std::string_view party_key = "party ", invitation_key = "invitation ";

Json json_of(const Parties::Person& person, std::optional<Parties::Time> time) {
  Json json{{"uuid", person.id.to_string()}, {"name", person.name}};
  if (time) json["time"] = time->time_since_epoch() / std::chrono::milliseconds{1};
  return json;
}

Uuid uuid_in(const Json& json) {
  return Uuid::parse(json.get<std::string>()).value();
}

Parties::Person person_in(const Json& json) {
  return {uuid_in(json.at("uuid")), json.at("name")};
}

Parties::Time time_in(const Json& json) {
  // A later time would overflow the clock's nanoseconds.
  constexpr std::int64_t latest = INT64_MAX / 2'000'000;
  if (!json.at("time").is_number_integer()) throw std::invalid_argument("the time is no integer");
  return Parties::Time{
      std::chrono::milliseconds{std::clamp<std::int64_t>(json.at("time"), 0, latest)}};
}

}  // namespace

Parties::Entries Parties::entries() const {
  Entries entries;
  for (const auto& [id, party] : by_member_) {
    if (id != party->leader().id) continue;
    Json members = Json::array();
    for (const Member& member : party->members)
      members.push_back(json_of(member, member.offline_since));
    entries[fmt::format("{}{}", party_key, static_cast<std::uint64_t>(party->id))] = members.dump();
  }
  for (const Invitation& each : invitations_) {
    Json json = json_of(each.inviter, each.sent_at);
    json["guest"] = each.guest.to_string();
    json["open"] = each.is_open;
    entries[fmt::format("{}{} {}", invitation_key, each.inviter.id.to_string(),
                        each.guest.to_string())] = json.dump();
  }
  return entries;
}

void Parties::restore(const Entries& entries) {
  by_member_.clear();
  invitations_.clear();
  absences_.clear();
  for (const auto& [key, value] : entries) {
    try {
      if (key.starts_with(party_key)) {
        restore_party(PartyId{std::stoull(key.substr(party_key.size()))}, value);
      } else if (key.starts_with(invitation_key)) {
        const Json json = Json::parse(value);
        invitations_.push_back(
            {person_in(json), uuid_in(json.at("guest")), time_in(json), json.at("open")});
      }
    } catch (const std::exception&) {
      // An entry that cannot be read is left out, and the next change removes it.
      continue;
    }
  }
  std::ranges::stable_sort(invitations_, {}, &Invitation::sent_at);
  std::ranges::sort(absences_);
}

// Two servers may have put one player into two parties in the same instant. The first counts.
void Parties::restore_party(PartyId id, const std::string& members) {
  const auto party = std::make_shared<Party>(Party{id});
  for (const Json& json : Json::parse(members)) {
    Member member{person_in(json)};
    if (json.contains("time")) member.offline_since = time_in(json);
    const bool is_listed = std::ranges::count(party->members, member.id, &Member::id) > 0;
    if (!is_listed && party_of(member.id) == nullptr) party->members.push_back(std::move(member));
  }
  if (party->members.size() < 2 || party->leader().offline_since) return;
  for (const Member& member : party->members) {
    by_member_[member.id] = party;
    if (member.offline_since) absences_.emplace_back(*member.offline_since, member.id);
  }
}

std::vector<Parties::Member> Parties::people() const {
  std::vector<Member> people;
  people.reserve(by_member_.size());
  for (const auto& [id, party] : by_member_) {
    people.push_back(*std::ranges::find(party->members, id, &Member::id));
  }
  for (const Invitation& each : invitations_) {
    if (each.is_open && party_of(each.inviter.id) == nullptr) people.push_back({each.inviter});
  }
  return people;
}

}  // namespace rampart::server
