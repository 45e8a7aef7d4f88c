#include "server/host/network/invitations.hpp"

#include "server/host/travel/directory.hpp"
#include "server/world/player/world_player.hpp"

namespace rampart::server {
namespace {

// A muted player must not be able to flood another with invitations.
constexpr std::chrono::minutes flood_window{1};
constexpr std::size_t most_in_window = 6;

}  // namespace

void Invitations::send(Uuid inviter, Uuid guest, const Invitation& invitation) {
  const auto now = Clock::now();
  std::erase_if(sent_, [&](const auto& each) { return each.second.back() < now; });
  std::vector<Clock::time_point>& ends = sent_[{inviter, guest}];
  std::erase_if(ends,
                [&](Clock::time_point end) { return end - invitation_life + flood_window < now; });
  if (ends.size() == most_in_window) return directory_.tell(inviter, say_("party.sent_too_many"));
  ends.push_back(now + invitation_life);
  // Every server hears of it, since the guest may change server before they accept.
  const bool is_relayed = !relay_ || relay_(inviter, guest, invitation);
  if (!is_relayed && !directory_.entries().contains(guest)) {
    return directory_.tell(inviter, say_("network.unreachable"));
  }
  show(inviter, guest, invitation.message);
  if (invitation.confirmation != Text{}) directory_.tell(inviter, invitation.confirmation);
}

void Invitations::show(Uuid inviter, Uuid guest, Text message) const {
  directory_.deliver(guest, [inviter, message = std::move(message)](WorldPlayer& reader) {
    if (!reader.ignores(inviter)) reader.send_message(message);
  });
}

bool Invitations::has_invited(Uuid inviter, Uuid guest) const {
  const auto found = sent_.find({inviter, guest});
  return found != sent_.end() && found->second.back() >= Clock::now();
}

}  // namespace rampart::server
