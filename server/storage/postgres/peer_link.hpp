#pragma once

#include <optional>

#include "protocol/types/gameplay.hpp"
#include "server/base/descriptor.hpp"
#include "server/base/loop.hpp"
#include "server/storage/postgres/membership.hpp"
#include "server/storage/postgres/postgres.hpp"

namespace rampart::server {

/// Who is in the network at one instant.
struct Census {
  /// The one that has been there longest comes first.
  std::vector<Peer> servers;
  std::vector<std::pair<Profile, ServerId>> players;
};

/// A second connection, on a thread of its own, so that no slow save delays it. It renews this
/// server's entry in `servers`, removes those that have expired, and carries messages.
class PeerLink {
 public:
  /// These are called on the link's thread, in the order of the events.
  struct Listener {
    std::function<void(std::vector<Message>)> on_messages;
    /// It comes when the servers change. The flag says that messages or leases may have been lost.
    std::function<void(Census, bool was_away)> on_census;
    std::function<void()> on_outage;
  };

  /// The server is listed once this returns. Throws std::runtime_error if it cannot be.
  PeerLink(Membership membership, Listener listener);
  /// Takes the server off the list, which frees any lease that it still has.
  ~PeerLink();

  /// From any thread. While the database is away, the message is dropped.
  void send(Message message);

 private:
  void on_connect();
  /// Runs `step` and then passes on the messages that have come. A failure is an outage.
  void attempt(const std::function<void()>& step);
  void beat();
  void keep_beating();
  void remove_expired();
  void take_census();
  void warn_of_namesakes(const std::vector<Peer>& servers);
  void watch();

  Membership membership_;
  Listener listener_;
  Postgres sql_;
  std::vector<Peer> servers_;
  bool was_away_ = true, is_out_ = false;
  /// After an outage the others get a whole lease to come back, before this server removes any.
  std::optional<Clock::time_point> patient_until_;
  LoopThread thread_{"network"};
  /// It is a duplicate, since libpq may close its own at any time.
  Descriptor socket_;
  std::optional<Watch> watch_;
  Timer timer_{thread_};
};

}  // namespace rampart::server
