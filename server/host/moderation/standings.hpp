#pragma once

#include "server/host/moderation/ranks.hpp"
#include "server/host/moderation/terms.hpp"
#include "server/host/network/mirrored_list.hpp"

namespace rampart::server {

class Access;
class Directory;

/// Keeps the ranks, the mutes and who has vanished, and brings each change and each end of a term
/// to the players. For the control thread alone.
class Standings {
 public:
  Standings(const Messages& say, Loop& control, Access& access, Directory& directory,
            MirroredLists& lists);
  Standings(const Standings&) = delete;

  const Ranks& ranks() const { return ranks_; }
  /// Those of permissions.yml too, with the heaviest first.
  std::vector<std::string> group_names() const;
  /// The keys are those that `Ranks` makes.
  void change_groups(const MirroredList::Changes& changes);
  /// Takes it from its members and from the groups that hold it, too.
  void delete_group(const std::string& group);

  /// The groups that commands have put the player into.
  std::map<std::string, Term> memberships_of(Uuid player) const;
  std::map<Uuid, Term> members_of(const std::string& group) const;
  const Terms& mutes() const { return mutes_; }
  const Terms& vanished() const { return vanished_; }

  // Without a term these remove, and return whether there was anything to remove.
  bool set_membership(Uuid player, const std::string& group, const std::optional<Term>& term);
  bool set_mute(Uuid player, const std::optional<Term>& term);
  bool set_vanished(Uuid player, const std::optional<Term>& term);
  /// Removes all of the player's but a mute that is in force.
  void forget(Uuid player);

 private:
  Grants grants_of(const Profile& player, int level) const;
  bool set(Terms& terms, Uuid player, const std::string& key, const std::optional<Term>& term);
  void follow_groups();
  void follow_terms();
  void update_everyone();
  void update(Uuid player) const;
  void await_next_end();

  const Messages& say_;
  Access& access_;
  Directory& directory_;
  MirroredList& stored_ranks_;
  Ranks ranks_{stored_ranks_.entries()};
  Terms memberships_, mutes_, vanished_;
  /// Every player has been told of the ends up to the first of these dates.
  Date updated_at_ = date_now(), next_end_ = no_end;
  Timer timer_;
};

}  // namespace rampart::server
