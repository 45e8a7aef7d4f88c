#include "server/host/party/parties.hpp"

#include <algorithm>

#include "protocol/types/strings.hpp"

namespace rampart::server {
namespace {

using Members = std::vector<Parties::Member>;

bool is_online(const Parties::Member& member) {
  return !member.offline_since;
}

void tell_all(const Parties::Party& party, std::string_view key, const std::string& player,
              Parties::Notices& notices) {
  for (const auto& member : party.members) {
    if (is_online(member)) notices.push_back({member.id, key, player});
  }
}

Members::iterator with_id(Members& members, Uuid id) {
  return std::ranges::find(members, id, &Parties::Member::id);
}

/// An exact match comes first, since `Ann` and `ann` are two players on an offline server.
Members::iterator called(Members& members, std::string_view name) {
  const auto exact = std::ranges::find(members, name, &Parties::Member::name);
  if (exact != members.end()) return exact;
  return std::ranges::find_if(members,
                              [&](const auto& each) { return same_in_any_case(each.name, name); });
}

}  // namespace

const Parties::Party* Parties::party_of(Uuid player) const {
  const auto found = by_member_.find(player);
  return found != by_member_.end() ? found->second.get() : nullptr;
}

bool Parties::is_away(Uuid player) const {
  const auto party = by_member_.find(player);
  return party != by_member_.end() && !is_online(*with_id(party->second->members, player));
}

Parties::Notices Parties::advance(Time now) {
  now_ = now;
  while (!invitations_.empty() && now - invitations_.front().sent_at >= invitation_life) {
    invitations_.pop_front();
  }
  Notices notices;
  for (; !absences_.empty() && now - absences_.front().first >= longest_absence;
       absences_.pop_front()) {
    const auto [since, player] = absences_.front();
    const auto party = by_member_.find(player);
    if (party == by_member_.end()) continue;
    if (with_id(party->second->members, player)->offline_since != since) continue;
    std::ranges::move(remove(player, "party.timed_out"), std::back_inserter(notices));
  }
  return notices;
}

// Invitations.

std::string_view Parties::refusal_to_lead(Uuid player) const {
  const Party* party = party_of(player);
  if (party == nullptr) return "party.none";
  return party->leader().id == player ? "" : "party.not_leader";
}

std::string_view Parties::refusal_to_admit(Uuid inviter) const {
  const Party* party = party_of(inviter);
  if (party == nullptr) return "";
  if (party->leader().id != inviter) return "party.not_leader";
  return party->members.size() < most_members ? "" : "party.full";
}

std::string_view Parties::refusal_to_invite(Uuid inviter, Uuid guest) const {
  if (inviter == guest) return "party.yourself";
  if (const auto refusal = refusal_to_admit(inviter); !refusal.empty()) return refusal;
  if (party_of(guest) != nullptr && party_of(guest) == party_of(inviter)) return "party.is_member";
  int sent = 0, received = 0;
  for (const Invitation& each : invitations_) {
    if (each.inviter.id == inviter && each.guest == guest) return "party.just_invited";
    if (each.inviter.id == inviter) ++sent;
    if (each.guest == guest) ++received;
  }
  if (sent >= most_invitations_sent) return "party.sent_too_many";
  return received < most_invitations_received ? "" : "party.has_too_many";
}

Parties::Notices Parties::invite(const Person& inviter, const Person& guest) {
  if (const auto refusal = refusal_to_invite(inviter.id, guest.id); !refusal.empty()) {
    return {{inviter.id, refusal, guest.name}};
  }
  invitations_.push_back({inviter, guest.id, now_});
  return {{inviter.id, "party.invited", guest.name}, {guest.id, "party.invitation", inviter.name}};
}

Parties::Invitations::iterator Parties::find_invitation(Uuid guest, std::string_view inviter) {
  auto found = invitations_.end();
  for (auto each = invitations_.begin(); each != invitations_.end(); ++each) {
    if (!each->is_open || each->guest != guest) continue;
    if (each->inviter.name == inviter) return each;
    if (inviter.empty() || same_in_any_case(each->inviter.name, inviter)) found = each;
  }
  return found;
}

void Parties::withdraw_invitations(Uuid inviter) {
  for (Invitation& each : invitations_) {
    if (each.inviter.id == inviter) each.is_open = false;
  }
}

Parties::Notices Parties::accept(const Person& guest, std::string_view inviter) {
  const auto invitation = find_invitation(guest.id, inviter);
  if (invitation == invitations_.end()) return {{guest.id, "party.not_invited"}};
  if (party_of(guest.id) != nullptr) return {{guest.id, "party.leave_first"}};
  const Person leader = invitation->inviter;
  if (const auto refusal = refusal_to_admit(leader.id); !refusal.empty()) {
    return {{guest.id, refusal}};
  }
  invitations_.erase(invitation);
  withdraw_invitations(guest.id);

  std::shared_ptr<Party>& party = by_member_[leader.id];
  if (!party) party = std::make_shared<Party>(Party{PartyId{++parties_made_}, {{leader}}});
  Notices notices{{guest.id, "party.welcome", leader.name}};
  tell_all(*party, "party.joined", guest.name, notices);
  party->members.push_back({guest});
  by_member_[guest.id] = party;
  return notices;
}

Parties::Notices Parties::decline(const Person& guest, std::string_view inviter) {
  const auto invitation = find_invitation(guest.id, inviter);
  if (invitation == invitations_.end()) return {{guest.id, "party.not_invited"}};
  invitation->is_open = false;
  return {{guest.id, "party.you_declined", invitation->inviter.name},
          {invitation->inviter.id, "party.declined", guest.name}};
}

// Members.

Parties::Notices Parties::leave(Uuid player) {
  if (party_of(player) == nullptr) return {{player, "party.none"}};
  return remove(player, "party.left");
}

Parties::Notices Parties::kick(Uuid leader, std::string_view name) {
  if (const auto refusal = refusal_to_lead(leader); !refusal.empty()) return {{leader, refusal}};
  Members& members = by_member_.at(leader)->members;
  const auto member = called(members, name);
  if (member == members.end()) return {{leader, "party.no_member", std::string{name}}};
  if (member->id == leader) return {{leader, "party.yourself"}};
  return remove(member->id, "party.kicked");
}

Parties::Notices Parties::promote(Uuid leader, std::string_view name) {
  if (const auto refusal = refusal_to_lead(leader); !refusal.empty()) return {{leader, refusal}};
  const auto party = by_member_.at(leader);
  const auto member = called(party->members, name);
  if (member == party->members.end()) return {{leader, "party.no_member", std::string{name}}};
  if (member->id == leader) return {{leader, "party.yourself"}};
  if (!is_online(*member)) return {{leader, "command.not_online", member->name}};
  std::rotate(party->members.begin(), member, member + 1);
  Notices notices;
  mend(party, leader, notices);
  return notices;
}

Parties::Notices Parties::disband(Uuid leader) {
  if (const auto refusal = refusal_to_lead(leader); !refusal.empty()) return {{leader, refusal}};
  const auto party = by_member_.at(leader);
  Notices notices;
  tell_all(*party, "party.disbanded", party->leader().name, notices);
  withdraw_invitations(leader);
  dissolve(*party);
  return notices;
}

Parties::Notices Parties::went_offline(Uuid player) {
  withdraw_invitations(player);
  if (party_of(player) == nullptr) return {};
  const auto party = by_member_.at(player);
  const auto member = with_id(party->members, player);
  // A login that failed ends here too, and must not renew the absence.
  if (!is_online(*member)) return {};
  member->offline_since = now_;
  absences_.emplace_back(now_, player);
  Notices notices;
  tell_all(*party, "party.offline", member->name, notices);
  mend(party, party->leader().id, notices);
  return notices;
}

Parties::Notices Parties::came_online(const Person& player) {
  if (party_of(player.id) == nullptr) return {};
  Party& party = *by_member_.at(player.id);
  Notices notices{{player.id, "party.still_in", party.leader().name}};
  tell_all(party, "party.online", player.name, notices);
  *with_id(party.members, player.id) = {player};
  return notices;
}

Parties::Notices Parties::remove(Uuid player, std::string_view key) {
  const auto party = by_member_.extract(player).mapped();
  const Uuid leader = party->leader().id;
  const auto member = with_id(party->members, player);
  Notices notices;
  tell_all(*party, key, member->name, notices);
  party->members.erase(member);
  mend(party, leader, notices);
  return notices;
}

void Parties::mend(const std::shared_ptr<Party>& party, Uuid last_leader, Notices& notices) {
  Members& members = party->members;
  const auto leader = std::ranges::find_if(members, is_online);
  if (leader == members.end() || leader->id != last_leader) withdraw_invitations(last_leader);
  if (leader == members.end() || members.size() < 2) {
    tell_all(*party, "party.ended", "", notices);
    return dissolve(*party);
  }
  std::rotate(members.begin(), leader, leader + 1);
  if (party->leader().id != last_leader) {
    tell_all(*party, "party.new_leader", party->leader().name, notices);
  }
}

void Parties::dissolve(const Party& party) {
  for (const Member& member : party.members) by_member_.erase(member.id);
}

}  // namespace rampart::server
