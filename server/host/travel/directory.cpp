#include "server/host/travel/directory.hpp"

#include "protocol/types/strings.hpp"
#include "server/base/player_names.hpp"
#include "server/world/player/world_player.hpp"

namespace rampart::server {
namespace {

void evict(Directory::Entry& entry, const Text& reason) {
  if (const auto successor = std::exchange(entry.successor, {})) successor->refuse(reason);
  entry.claim.refuse(reason);
  entry.mailbox->post([reason](WorldPlayer& player) { player.kick(reason); });
}

}  // namespace

void Directory::claim(Claim claim) {
  const Uuid id = claim.id;
  if (const auto holder = entries_.find(id); holder != entries_.end()) {
    evict(holder->second, say_("kick.duplicate_login"));
    holder->second.successor = std::move(claim);
    return;
  }
  const Entry& entry = entries_[id] = {std::move(claim), std::make_shared<Mailbox>()};
  recount();
  const auto release_later = [id](Directory* directory) {
    directory->control_.post([directory, id] { directory->release(id); });
  };
  const auto allow_later = [this, id](bool allowed) {
    control_.post([this, id, allowed] { allow_listing(id, allowed); });
  };
  entry.claim.granted(
      {entry.mailbox, Handle{std::shared_ptr<Directory>{this, release_later}}, allow_later});
}

void Directory::release(Uuid id) {
  auto gone = entries_.extract(id);
  recount();
  for (const auto& listener : on_release_) listener(id);
  if (auto& successor = gone.mapped().successor) claim(std::move(*successor));
  if (entries_.empty() && when_empty_) when_empty_();
}

void Directory::recount() {
  count_ = entries_.size();
  shown_count_ = entries_.size() - std::ranges::count_if(vanished_, [this](Uuid id) {
                   return entries_.contains(id);
                 });
}

void Directory::set_vanished(std::set<Uuid> players) {
  vanished_ = std::move(players);
  recount();
}

void Directory::kick(Uuid player, const Text& reason) {
  evict(entries_.at(player), reason);
}

void Directory::allow_listing(Uuid player, bool allowed) {
  if (const auto entry = entries_.find(player); entry != entries_.end()) {
    entry->second.allows_listing = allowed;
  }
}

void Directory::empty(const Text& reason, Task then) {
  when_empty_ = std::move(then);
  for (auto& [id, entry] : entries_) evict(entry, reason);
  if (entries_.empty()) when_empty_();
}

void Directory::deliver(Uuid player, Mailbox::Letter letter) const {
  const auto entry = entries_.find(player);
  if (entry == entries_.end() || entry->second.mailbox->is_full()) return;
  entry->second.mailbox->post(std::move(letter));
}

void Directory::tell(Uuid player, Text message) const {
  deliver(player,
          [message = std::move(message)](WorldPlayer& reader) { reader.send_message(message); });
}

const Directory::Entry* Directory::find(std::string_view name) const {
  if (const auto id = Uuid::parse(name)) {
    return entries_.contains(*id) ? &entries_.at(*id) : nullptr;
  }
  const Entry* found = nullptr;
  for (const auto& [id, entry] : entries_) {
    if (entry.claim.name == name) return &entry;
    if (same_in_any_case(entry.claim.name, name)) found = &entry;
  }
  return found;
}

std::optional<Profile> Directory::find_anywhere(std::string_view name) const {
  const Entry* here = find(name);
  const auto there = locate_(name);
  if (there && (here == nullptr || there->player.name == name)) return there->player;
  if (here != nullptr) return Profile{here->claim.id, here->claim.name};
  return std::nullopt;
}

std::vector<std::string> Directory::expand(const std::string& name) const {
  if (name != every_player) return {name};
  std::vector<std::string> ids;
  ids.reserve(entries_.size());
  for (const auto& [id, entry] : entries_) ids.push_back(id.to_string());
  return ids;
}

void Directory::post_to_each(std::string name, Mailbox::Letter letter,
                             std::function<void(Text)> otherwise) {
  if (name != every_player) return post(std::move(name), std::move(letter), std::move(otherwise));
  control_.post([this, letter = std::move(letter), otherwise = std::move(otherwise)] {
    if (entries_.empty()) otherwise(say_("player.none_online"));
    for (const auto& [id, entry] : entries_) deliver(id, letter);
  });
}

void Directory::post(std::string name, Mailbox::Letter letter, std::function<void(Text)> otherwise,
                     Uuid seeker) {
  control_.post([this, name = std::move(name), letter = std::move(letter),
                 otherwise = std::move(otherwise), seeker] {
    if (const Entry* entry = find(name); entry != nullptr && !hides(entry->claim.id, seeker)) {
      if (!entry->mailbox->is_full()) return entry->mailbox->post(letter);
      return otherwise(say_("command.mail_full", {{"player", name}}));
    }
    if (const auto there = locate_(name); there && !hides(there->player.id, seeker)) {
      return otherwise(say_("network.invite_here", {{"player", name}, {"server", there->server}})
                           .suggests_command("/party invite " + name));
    }
    otherwise(say_("command.not_online", {{"player", name}}));
  });
}

}  // namespace rampart::server
