#pragma once

#include <chrono>
#include <string>

#include "server/storage/message.hpp"

namespace rampart::server {

class Sql;

/// Describes one server of a network to the others.
struct Peer {
  ServerId id = 0;
  /// This is its name at the proxy.
  std::string name;
  /// Players can reach it here without a proxy. It may be empty.
  std::string address;

  bool operator==(const Peer&) const = default;
};

/// How this server takes part in a network.
struct Membership {
  /// It may hold a password.
  std::string url;
  Peer self;
  /// After so long without a sign of life, other servers may take over its players and records.
  std::chrono::seconds lease{};
};

ServerId new_server_id();
/// The name that PostgreSQL shows for that server's connections.
std::string application_of(ServerId server);
/// Sends `message` to every server when the transaction commits. Throws if it is too large.
void notify(Sql& sql, ServerId sender, Message message);

}  // namespace rampart::server
