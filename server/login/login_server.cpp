#include "server/login/login_server.hpp"

#include "protocol/packets/configuration.hpp"
#include "server/host/registry.hpp"
#include "server/login/login.hpp"

namespace rampart::server {
namespace {

constexpr int refusal_lines_a_minute = 60, proxy_lines_a_minute = 5;
constexpr std::size_t most_downloads = 2048;

}  // namespace

LoginServer::LoginServer(const LoginParts& parts, const std::filesystem::path& folder,
                         const Registry& registry, Codecs& codecs)
    : parts_(parts),
      registry_(registry),
      server_list_(folder, parts.settings, parts.directory),
      backlog_(std::make_shared<Backlog>(parts.settings.max_unsent_bytes)),
      refusal_lines_(parts.control, refusal_lines_a_minute, "logins were refused"),
      proxy_lines_(parts.control, proxy_lines_a_minute,
                   "connections did not fit the settings for proxies"),
      trimmer_(parts.control, parts.storage,
               [this] { return logins_.size() + parts_.directory.count(); }) {
  const Settings& settings = parts.settings;
  acceptor_.emplace(
      parts.control,
      ListeningPlace{settings.server_ip, settings.server_port, "server-ip", "server-port"},
      [this, &codecs](Descriptor socket, std::string address) {
        accept({std::move(socket), std::move(address), codecs});
      });
  if (settings.online_mode) authenticator_.emplace(parts.control, settings.session_server);
}

void LoginServer::accept(Connection connection) {
  connection.count_unsent_in(backlog_);
  const auto login = std::make_shared<Login>(*this, parts_, std::move(connection));
  logins_[login.get()] = login;
  login->start();
  trimmer_.note_arrival();
}

void LoginServer::close(const Text& reason) {
  acceptor_.reset();
  for (const auto& [key, login] : std::exchange(logins_, {})) login->refuse(reason);
}

protocol::Bytes LoginServer::registries(const protocol::Encoding& encoding, bool client_has_core) {
  const auto own = registry_.environments().for_login();
  if (std::exchange(own_entries_, own) != own) registries_.clear();
  protocol::Buffer& frames = registries_[{encoding.version.index, client_has_core}];
  if (frames.empty()) protocol::encode_registries(frames, encoding, client_has_core, *own);
  return frames.bytes();
}

void LoginServer::serve_http(Descriptor socket, const Network& client) {
  if (!web_) {
    web_.emplace(
        [&registry = registry_](std::string_view path) {
          const auto registrations = registry.current();
          for (const auto& served : registrations->files) {
            if (served->path == path) return WebAnswer{.file = served->file};
          }
          return plain_answer(404, "This is a Minecraft server, and it has no such file.\n");
        },
        within_descriptors(most_downloads));
  }
  web_->adopt(std::move(socket), client);
}

}  // namespace rampart::server
