#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "server/base/loop.hpp"
#include "server/storage/postgres/peer_link.hpp"

namespace rampart::server {

class Storage;

/// The other servers that share this one's database, and the messages to and from them. A server
/// with a database of its own has none. For the control thread alone.
class Peers {
 public:
  using Handler = std::function<void(const Message&)>;
  /// The flag says that messages may have been lost, so that what they keep current must be read
  /// again.
  using CensusHandler = std::function<void(const Census&, bool was_away)>;

  Peers(Loop& control, Storage& storage) : control_(control), storage_(storage) {}

  /// Throws std::runtime_error if it cannot.
  void join(const Membership& membership);
  /// Call it when the storage has finished, since it gives up every lease.
  void leave() { link_.reset(); }

  /// It is false while a shared database is away. Any thread may ask.
  bool is_reachable() const { return is_reachable_; }
  ServerId self() const { return self_; }
  /// This one is among them. The one that has been there longest comes first.
  const std::vector<Peer>& servers() const { return servers_; }
  const Peer* find(ServerId server) const;

  /// Tells every other server, at most once, and in the order of the calls. It is false if the
  /// message is too large or the database is away.
  bool send(Message message);
  /// The same, but it comes after the news of the writes that the storage has been handed.
  void send_after_writes(Message message);
  /// A handler lasts as long as the server, and never hears this server's own messages.
  void on(const std::string& topic, Handler handler) {
    handlers_.emplace(topic, std::move(handler));
  }
  /// It is called on joining, when a server comes or goes, and after an outage.
  void on_census(CensusHandler handler) { census_handlers_.push_back(std::move(handler)); }

  /// Logs what `handler` throws, since a message may be another release's.
  static void call(const Handler& handler, const Message& message);

 private:
  void receive(const Message& message) const;
  void adopt(const Census& census, bool was_away);

  Loop& control_;
  Storage& storage_;
  ServerId self_ = 0;
  std::vector<Peer> servers_;
  std::atomic<bool> is_reachable_ = true;
  std::multimap<std::string, Handler> handlers_;
  std::vector<CensusHandler> census_handlers_;
  std::optional<PeerLink> link_;
};

}  // namespace rampart::server
