#pragma once

#include <chrono>
#include <cstdint>
#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/types/uuid.hpp"

namespace rampart::server {

/// `PartyId{}` stands for no party.
enum class PartyId : std::uint64_t {};

/// The name of the mirrored list that holds a network's parties.
inline constexpr std::string_view parties_list = "parties";

/// The rules of who is in which party. They know no thread, clock or connection: each call returns
/// what the players are to be told.
class Parties {
 public:
  using Time = std::chrono::steady_clock::time_point;

  static constexpr std::size_t most_members = 8;
  /// These count every invitation of the last `invitation_life` that was not accepted.
  static constexpr int most_invitations_sent = 10, most_invitations_received = 5;
  static constexpr std::chrono::seconds invitation_life{60};
  static constexpr std::chrono::minutes longest_absence{5};

  struct Person {
    Uuid id;
    std::string name;
  };
  struct Member : Person {
    std::optional<Time> offline_since;
  };
  struct Party {
    PartyId id{};
    /// There are at least two. The first leads, and is online.
    std::vector<Member> members;

    const Member& leader() const { return members.front(); }
  };
  struct Notice {
    Uuid reader;
    /// The key of a phrase, and the name that goes in it.
    std::string_view key;
    std::string player;
  };
  using Notices = std::vector<Notice>;

  using Entries = std::map<std::string, std::string>;

  /// In a network, each server counts its new parties from a number of its own.
  void count_from(PartyId last) { parties_made_ = static_cast<std::uint64_t>(last); }
  /// The whole state, in a form in which each party and invitation can change on its own.
  Entries entries() const;
  void restore(const Entries& entries);
  /// All members, and those who have an open invitation out.
  std::vector<Member> people() const;

  /// Null for one who is in none.
  const Party* party_of(Uuid player) const;
  /// Whether they are in a party, and offline.
  bool is_away(Uuid player) const;

  /// Moves the time on, which ends old invitations and long absences.
  Notices advance(Time now);
  Notices invite(const Person& inviter, const Person& guest);
  /// Without a name, these answer the latest invitation.
  Notices accept(const Person& guest, std::string_view inviter);
  Notices decline(const Person& guest, std::string_view inviter);
  Notices leave(Uuid player);
  Notices kick(Uuid leader, std::string_view name);
  Notices promote(Uuid leader, std::string_view name);
  Notices disband(Uuid leader);
  Notices went_offline(Uuid player);
  Notices came_online(const Person& player);

 private:
  struct Invitation {
    Person inviter;
    Uuid guest;
    Time sent_at;
    /// One that was declined or withdrawn stays on the list, so that it counts against the limits.
    bool is_open = true;
  };
  using Invitations = std::deque<Invitation>;

  /// These return the key of the reason, or nothing if there is none.
  std::string_view refusal_to_lead(Uuid player) const;
  std::string_view refusal_to_admit(Uuid inviter) const;
  std::string_view refusal_to_invite(Uuid inviter, Uuid guest) const;
  Invitations::iterator find_invitation(Uuid guest, std::string_view inviter);
  void withdraw_invitations(Uuid inviter);
  /// Tells the whole party `key`, and takes the player out of it.
  Notices remove(Uuid player, std::string_view key);
  /// Gives a party a leader who is online, or ends it if it cannot go on.
  void mend(const std::shared_ptr<Party>& party, Uuid last_leader, Notices& notices);
  void dissolve(const Party& party);
  void restore_party(PartyId id, const std::string& members);

  Time now_;
  std::uint64_t parties_made_ = 0;
  std::map<Uuid, std::shared_ptr<Party>> by_member_;
  /// In both lists the oldest comes first.
  Invitations invitations_;
  std::deque<std::pair<Time, Uuid>> absences_;
};

}  // namespace rampart::server
