#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>

#include "plugins/api/messages.hpp"
#include "server/base/log_quota.hpp"
#include "server/base/loop.hpp"
#include "server/base/settings/settings.hpp"
#include "server/host/registry.hpp"
#include "server/login/admission.hpp"
#include "server/login/authenticator.hpp"
#include "server/login/heap_trimmer.hpp"
#include "server/login/login_tally.hpp"
#include "server/login/status.hpp"
#include "server/net/acceptor.hpp"
#include "server/net/connection.hpp"
#include "server/net/http/http_server.hpp"

namespace rampart::server {

class Directory;
class DisconnectQueue;
class Login;
class Storage;
class Travel;

/// A Login calls each of these itself, between the handshake and handing its player to the host.
struct LoginParts {
  const Settings& settings;
  const Messages& say;
  Loop& control;
  Storage& storage;
  Admission& admission;
  Directory& directory;
  DisconnectQueue& disconnects;
  Travel& travel;
};

/// Accepts connections and holds them until they are players. It runs on the control thread, so no
/// login takes time from a tick.
class LoginServer {
 public:
  LoginServer(const LoginParts& parts, const std::filesystem::path& folder,
              const Registry& registry, Codecs& codecs);

  std::string address() const { return acceptor_->address(); }
  /// Stops accepting, and refuses those who are logging in.
  void close(const Text& reason);

  const ServerList& server_list() const { return server_list_; }
  const Registry& registry() const { return registry_; }
  LoginTally& tally() { return tally_; }
  LogQuota& refusal_lines() { return refusal_lines_; }
  LogQuota& proxy_lines() { return proxy_lines_; }
  /// Names this run of the server to clients.
  Uuid session_id() const { return session_id_; }
  /// Returns null in offline mode.
  Authenticator* authenticator() { return authenticator_ ? &*authenticator_ : nullptr; }
  /// Returns the frames of every registry and tag, which are encoded on first use.
  protocol::Bytes registries(const protocol::Encoding& encoding, bool client_has_core);
  /// Answers a web request with the files that plugins serve.
  void serve_http(Descriptor socket, const Network& client);
  void forget(const Login& login) { logins_.erase(&login); }

 private:
  void accept(Connection connection);

  const LoginParts parts_;
  const Registry& registry_;
  ServerList server_list_;
  LoginTally tally_;
  std::shared_ptr<Backlog> backlog_;
  LogQuota refusal_lines_, proxy_lines_;
  HeapTrimmer trimmer_;
  Uuid session_id_ = random_uuid();
  std::optional<Acceptor> acceptor_;
  std::optional<Authenticator> authenticator_;
  std::optional<HttpServer> web_;
  /// The frames were encoded with these.
  std::shared_ptr<const protocol::OwnEntries> own_entries_;
  std::map<std::pair<std::size_t, bool>, protocol::Buffer> registries_;
  std::map<const Login*, std::shared_ptr<Login>> logins_;
};

}  // namespace rampart::server
