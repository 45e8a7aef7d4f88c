#include "plugins/refuge/play/people/members.hpp"

#include <algorithm>

#include "plugins/refuge/play/common/notices.hpp"
#include "protocol/types/strings.hpp"

namespace rampart::refuge {
namespace {

constexpr Ticks invitation_time = 300 * second;
constexpr std::size_t most_invitations = 8;
/// A world keeps the characters of former members, up to this many in all.
constexpr std::size_t most_characters = 32;

}  // namespace

bool Members::is_owner(Player& player) const {
  if (player.profile().id == state_.owner) return true;
  player.send_message(words_("members.not_owner"));
  return false;
}

bool Members::is_full() const {
  const auto is_member = [](const auto& each) { return each.second.is_member; };
  return std::ranges::count_if(state_.characters, is_member) >= most;
}

bool Members::invite(Player& owner, const std::string& name) {
  if (!is_owner(owner)) return false;
  std::erase_if(invitations_, [this](const auto& each) { return each.second <= world_.age(); });
  const char* refusal = nullptr;
  // One who has taken the world off their list still has a seat.
  const auto has_seat = [&](const auto& each) {
    return each.second.is_member && same_in_any_case(each.second.name, name);
  };
  if (is_full() && std::ranges::none_of(state_.characters, has_seat)) refusal = "members.full";
  if (invitations_.contains(lower_case(name)) || invitations_.size() >= most_invitations) {
    refusal = "members.waiting";
  }
  if (world_.find_player(name) != nullptr) refusal = "members.here";
  if (refusal == nullptr) {
    invitations_[lower_case(name)] = world_.age() + invitation_time;
  } else {
    owner.send_message(words_(refusal, {{"player", name}}));
  }
  return refusal == nullptr;
}

void Members::remove(Player& owner, const std::string& name) {
  if (!is_owner(owner)) return;
  bool has_removed = invitations_.erase(lower_case(name)) > 0;
  for (auto& [id, character] : state_.characters) {
    if (id == state_.owner || !same_in_any_case(character.name, name)) continue;
    has_removed |= std::exchange(character.is_member, false);
    if (Player* guest = world_.find_player(id)) {
      guest->send_message(words_("members.you_are_out"));
      guest->send_home();
    }
  }
  owner.send_message(
      words_(has_removed ? "members.removed" : "members.unknown", {{"player", name}}));
}

std::optional<Text> Members::admit(const Profile& profile) {
  const auto known = state_.characters.find(profile.id);
  if (known != state_.characters.end() && known->second.is_member) return std::nullopt;
  const auto invitation = invitations_.find(lower_case(profile.name));
  if (invitation == invitations_.end() || invitation->second <= world_.age()) {
    return words_("members.not_invited");
  }
  if (is_full() ||
      (known == state_.characters.end() && state_.characters.size() >= most_characters)) {
    return words_("members.no_room");
  }
  invitations_.erase(invitation);
  Character& character = state_.characters[profile.id];
  character.name = profile.name;
  character.is_member = true;
  return std::nullopt;
}

Text Members::list() const {
  Text lines;
  for (const auto& [id, character] : state_.characters) {
    if (!character.is_member) continue;
    lines += words_(id == state_.owner ? "members.owner" : "members.guest",
                    {{"player", character.name}});
    lines += "\n";
  }
  return lines + words_("members.how");
}

}  // namespace rampart::refuge
