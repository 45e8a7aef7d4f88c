#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "plugins/api/messages.hpp"
#include "server/base/loop.hpp"
#include "server/host/party/parties.hpp"
#include "server/host/registry.hpp"

namespace rampart::server {

class Directory;

/// Gives players `/party`, and has parties follow their leaders. Its state belongs to the control
/// thread, and it reaches players through their mailboxes.
class PartyService {
 public:
  /// What it needs of a network, for the players who are not on this server.
  class OtherServers {
   public:
    /// Why a member is to come to their leader.
    enum class Call : std::uint8_t { joined, leader_plays, asked };

    virtual std::optional<Parties::Person> find(const std::string& name) const = 0;
    virtual void publish(const Parties& parties) = 0;
    virtual void tell(const Parties::Notice& notice) = 0;
    virtual void chat(const Parties::Person& speaker, const std::string& message) = 0;
    /// One of the two is here.
    virtual void bring(Uuid member, const Parties::Person& leader, Call call) = 0;

   protected:
    ~OtherServers() = default;
  };

  PartyService(const Messages& say, Loop& control, Directory& directory, Registry& registry,
               const std::shared_ptr<const Owner>& owner);
  PartyService(const PartyService&) = delete;

  /// As `/party follow`, on the player's worker.
  void follow(const Player& member);

  // These are for the control thread.

  Parties& parties() { return parties_; }
  /// Call it before any player has joined.
  void span(OtherServers& network);
  /// Runs `change` on the parties, and delivers its notices.
  void apply(const std::function<Parties::Notices()>& change);
  /// These reach only those who are on this server.
  void show(const Parties::Notice& notice) const;
  void show_chat(const Parties::Person& speaker, const std::string& message) const;

 private:
  using Person = Parties::Person;
  using Action = std::function<Parties::Notices(const Person&)>;

  Command party_command();
  /// Runs `action` for `player` on the control thread, and delivers its notices.
  void act(const Player& player, Action action);
  void chat(Player& speaker, const std::string& message);

  // These run on the control thread.

  bool is_here(Uuid player) const;
  Text words_for(const Parties::Notice& notice) const;
  Parties::Notices invite(const Person& inviter, const std::string& name);
  Parties::Notices accept(const Person& guest, const std::string& inviter);
  Parties::Notices list(const Person& reader);
  /// Has the whole party follow if `caller` leads it, or `caller` alone if they have asked to.
  Parties::Notices gather(const Person& caller, bool has_asked);

  const Messages& say_;
  Loop& control_;
  Directory& directory_;
  Parties parties_;
  OtherServers* network_ = nullptr;
  Handles handles_;
};

}  // namespace rampart::server
