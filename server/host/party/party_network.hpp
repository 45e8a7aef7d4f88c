#pragma once

#include <map>
#include <optional>
#include <string>

#include "server/host/network/mirrored_list.hpp"
#include "server/host/network/relocation.hpp"
#include "server/host/network/roster.hpp"
#include "server/host/party/party_service.hpp"

namespace rampart::server {

/// Lets parties span a network. Every server mirrors all parties and runs its own players' commands
/// on them. The server that has been there longest also notes who has gone. For the control thread
/// alone.
class PartyNetwork final : public PartyService::OtherServers {
 public:
  PartyNetwork(PartyService& service, const Messages& say, Loop& control,
               const Directory& directory, Peers& peers, const Roster& roster, MirroredLists& lists,
               Relocation& relocation);
  PartyNetwork(const PartyNetwork&) = delete;

  std::optional<Parties::Person> find(const std::string& name) const override;
  void publish(const Parties& parties) override;
  void tell(const Parties::Notice& notice) override;
  void chat(const Parties::Person& speaker, const std::string& message) override;
  void bring(Uuid member, const Parties::Person& leader, Call call) override;

 private:
  /// Runs `handler` for messages of `topic`, once the parties are as their sender had them.
  void hear(const char* topic, Peers::Handler handler);
  void send_to_leader(Uuid member, const Parties::Person& leader, Call call);
  void keep_watch();
  void note_who_is_online();

  PartyService& service_;
  const Messages& say_;
  const Directory& directory_;
  Peers& peers_;
  const Roster& roster_;
  MirroredList& list_;
  Relocation& relocation_;
  /// For how many checks in a row each has been on no server.
  std::map<Uuid, int> missing_;
  Timer timer_;
};

}  // namespace rampart::server
