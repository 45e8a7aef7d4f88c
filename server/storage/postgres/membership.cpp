#include "server/storage/postgres/membership.hpp"

#include <stdexcept>

#include "server/base/crypto.hpp"
#include "server/storage/sql.hpp"

namespace rampart::server {

ServerId new_server_id() {
  return static_cast<ServerId>(random_uuid().high >> 1);
}

std::string application_of(ServerId server) {
  return "rampart " + std::to_string(server);
}

void notify(Sql& sql, ServerId sender, Message message) {
  message.sender = sender;
  const std::string payload = encode(message);
  if (payload.size() > largest_message) {
    throw std::length_error("the message is too large for the other servers");
  }
  sql.run("SELECT pg_notify('rampart', ?)", {payload});
}

}  // namespace rampart::server
