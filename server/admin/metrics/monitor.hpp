#pragma once

#include "server/base/loop.hpp"
#include "server/base/settings/settings.hpp"
#include "server/net/acceptor.hpp"
#include "server/net/http/http_server.hpp"

namespace rampart::server {

class Directory;
class LoginTally;
class Peers;
class Travel;
class Watchdog;
struct Codecs;

/// Serves /metrics, /healthz and /readyz from counters that take no lock. The control thread
/// accepts the connections, so a probe also fails, by timing out, while that is stuck.
class Monitor {
 public:
  /// `control_codecs` are those of the connections that are not in a world.
  Monitor(Loop& control, Directory& directory, Travel& travel, const Settings::Metrics& settings,
          const Watchdog& watchdog, const Peers& peers, const LoginTally& logins,
          const Codecs& control_codecs);

  std::string address() const { return acceptor_.address(); }

 private:
  WebAnswer answer(std::string_view path) const;
  WebAnswer health() const;
  std::string metrics() const;

  Directory& directory_;
  Travel& travel_;
  const Watchdog& watchdog_;
  const Peers& peers_;
  const LoginTally& logins_;
  const Codecs& control_codecs_;
  HttpServer web_;
  Acceptor acceptor_;
};

}  // namespace rampart::server
