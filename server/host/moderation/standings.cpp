#include "server/host/moderation/standings.hpp"

#include <set>

#include "server/host/access/access.hpp"
#include "server/host/travel/directory.hpp"
#include "server/world/player/world_player.hpp"

namespace rampart::server {
namespace {

constexpr const char *memberships_list = "rank-members", *mutes_list = "mutes",
                     *vanished_list = "vanished";

std::string membership_key(Uuid player, const std::string& group = {}) {
  return player.to_string() + ' ' + group;
}

}  // namespace

Standings::Standings(const Messages& say, Loop& control, Access& access, Directory& directory,
                     MirroredLists& lists)
    : say_(say),
      access_(access),
      directory_(directory),
      stored_ranks_(lists.open("ranks")),
      memberships_(lists.open(memberships_list)),
      mutes_(lists.open(mutes_list)),
      vanished_(lists.open(vanished_list)),
      timer_(control) {
  access.make_grants = [this](const Profile& player, int level) {
    return grants_of(player, level);
  };
  stored_ranks_.on_change([this] { follow_groups(); });
  for (const char* list : {memberships_list, mutes_list, vanished_list}) {
    lists.open(list).on_change([this] { update_everyone(); });
  }
  follow_terms();
}

std::vector<std::string> Standings::group_names() const {
  std::set<std::string> names{std::string{default_group}};
  for (const auto* groups : {&ranks_.groups(), &access_.permissions().groups()}) {
    for (const auto& [name, group] : *groups) names.insert(name);
  }
  std::vector<std::string> sorted{names.begin(), names.end()};
  ranks_.sort_heaviest_first(sorted);
  return sorted;
}

void Standings::change_groups(const MirroredList::Changes& changes) {
  stored_ranks_.change(changes);
  follow_groups();
}

void Standings::delete_group(const std::string& group) {
  memberships_.remove_if([&](const std::string& key) { return key.ends_with(' ' + group); });
  const std::string as_node = Ranks::key_of_node("", std::string{group_prefix} + group);
  MirroredList::Changes changes;
  for (const auto& [key, value] : stored_ranks_.entries()) {
    if (key.starts_with(Ranks::key_of(group)) || key.ends_with(as_node)) changes[key].reset();
  }
  change_groups(changes);
}

std::map<std::string, Term> Standings::memberships_of(Uuid player) const {
  return memberships_.find_all(membership_key(player));
}

std::map<Uuid, Term> Standings::members_of(const std::string& group) const {
  std::map<Uuid, Term> members;
  for (const auto& [key, term] : memberships_.find_all()) {
    const auto player = Uuid::parse(key.substr(0, key.find(' ')));
    if (player && key == membership_key(*player, group)) members[*player] = term;
  }
  return members;
}

bool Standings::set_membership(Uuid player, const std::string& group,
                               const std::optional<Term>& term) {
  return set(memberships_, player, membership_key(player, group), term);
}

bool Standings::set_mute(Uuid player, const std::optional<Term>& term) {
  return set(mutes_, player, player.to_string(), term);
}

bool Standings::set_vanished(Uuid player, const std::optional<Term>& term) {
  return set(vanished_, player, player.to_string(), term);
}

void Standings::forget(Uuid player) {
  memberships_.remove_if(
      [own = membership_key(player)](const std::string& key) { return key.starts_with(own); });
  if (!mutes_.find(player.to_string())) set_mute(player, {});
  set_vanished(player, {});
}

bool Standings::set(Terms& terms, Uuid player, const std::string& key,
                    const std::optional<Term>& term) {
  if (term) terms.put(key, *term);
  if (!term && !terms.remove(key)) return false;
  follow_terms();
  update(player);
  return true;
}

Grants Standings::grants_of(const Profile& player, int level) const {
  std::vector<std::string> groups;
  for (const auto& [group, term] : memberships_of(player.id)) groups.push_back(group);
  Grants grants = ranks_.grants_of(access_.permissions(), player, level, std::move(groups));
  if (const auto mute = mutes_.find(player.id.to_string())) {
    grants.standing.mute_notice =
        say_("mute.notice", {{"term", term_in_words(say_, mute->end)},
                             {"reason", reason_in_words(say_, mute->reason)}});
  }
  grants.standing.is_vanished = directory_.is_vanished(player.id);
  return grants;
}

void Standings::follow_groups() {
  ranks_ = Ranks{stored_ranks_.entries()};
  update_everyone();
}

void Standings::follow_terms() {
  std::set<Uuid> vanished;
  for (const auto& [key, term] : vanished_.find_all()) {
    if (const auto player = Uuid::parse(key)) vanished.insert(*player);
  }
  directory_.set_vanished(std::move(vanished));
  next_end_ = std::min(memberships_.next_end(updated_at_), mutes_.next_end(updated_at_));
  await_next_end();
}

void Standings::update_everyone() {
  updated_at_ = date_now();
  follow_terms();
  for (const auto& [id, entry] : directory_.entries()) update(id);
}

void Standings::update(Uuid player) const {
  const auto online = directory_.entries().find(player);
  if (online == directory_.entries().end()) return;
  const Directory::Entry& entry = online->second;
  entry.mailbox->post([grants = access_.grants_of({player, entry.claim.name})](WorldPlayer& it) {
    it.set_grants(grants);
  });
}

// It looks at each full second, since one timer for the end would miss it after the system's clock
// has been set.
void Standings::await_next_end() {
  if (next_end_ == no_end) return;
  timer_.after(end_after(std::chrono::seconds{}) - std::chrono::system_clock::now(),
               [this] { date_now() >= next_end_ ? update_everyone() : await_next_end(); });
}

}  // namespace rampart::server
