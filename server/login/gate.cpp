#include "server/login/gate.hpp"

#include "protocol/packets/configuration.hpp"
#include "server/host/registry.hpp"
#include "server/login/login.hpp"

namespace rampart::server {

Gate::Gate(const Services& services, Codecs& codecs) : services_(services) {
  const Settings& settings = services.settings;
  acceptor_.emplace(
      services.control,
      Acceptor::Place{settings.server_ip, settings.server_port, "server-ip", "server-port"},
      [this, &codecs](Descriptor socket, std::string address) {
        const auto login = std::make_shared<Login>(
            *this, Connection{std::move(socket), std::move(address), codecs});
        logins_[login.get()] = login;
        login->start();
      });
  if (settings.online_mode) authenticator_.emplace(services.control, settings.session_server);
}

void Gate::close(const Text& reason) {
  acceptor_.reset();
  for (const auto& [key, login] : std::exchange(logins_, {})) login->refuse(reason);
}

protocol::Bytes Gate::registries(const protocol::Encoding& encoding, bool client_has_core) {
  protocol::Buffer& frames = registries_[{encoding.version.index, client_has_core}];
  if (frames.empty()) protocol::encode_registries(frames, encoding, client_has_core);
  return frames.bytes();
}

void Gate::serve_http(Descriptor socket) {
  if (!web_) {
    web_.emplace([&registry = services_.registry](std::string_view path) {
      const auto registrations = registry.current();
      for (const auto& served : registrations->files) {
        if (served->path == path) return WebAnswer{.file = served->file};
      }
      return plain_answer(404, "This is a Minecraft server, and it has no such file.\n");
    });
  }
  web_->adopt(std::move(socket));
}

}  // namespace rampart::server
