#include "server/net/acceptor.hpp"

#include <cerrno>
#include <cstring>

#include "server/base/log.hpp"
#include "server/net/addresses.hpp"

namespace rampart::server {
namespace {

constexpr int accepts_per_turn = 64;
constexpr std::chrono::seconds pause_when_exhausted{1};

}  // namespace

Acceptor::Acceptor(Loop& loop, const ListeningPlace& place, Handler on_connection)
    : socket_(listen_on(place, Transport::tcp)),
      watch_(loop, socket_.get()),
      pause_(loop),
      pause_lines_(loop, 1, "pauses in accepting"),
      on_connection_(std::move(on_connection)) {
  watch_.when_readable([this] { accept_waiting(); });
}

void Acceptor::accept_waiting() {
  for (int count = 0; count < accepts_per_turn; ++count) {
    Endpoint peer;
    Descriptor socket{accept4(socket_.get(), peer.get(), &peer.size, SOCK_NONBLOCK | SOCK_CLOEXEC)};
    if (!socket && (errno == EMFILE || errno == ENFILE || errno == ENOBUFS || errno == ENOMEM)) {
      const char* cause = std::strerror(errno);
      if (pause_lines_.allows_line()) {
        log::warning("Accepting no connections for a moment: {}", cause);
      }
      pause_.after(pause_when_exhausted, [this] { accept_waiting(); });
      return;
    }
    if (!socket) break;
    on_connection_(std::move(socket), address_of(*peer.get()));
  }
  watch_.when_readable([this] { accept_waiting(); });
}

}  // namespace rampart::server
