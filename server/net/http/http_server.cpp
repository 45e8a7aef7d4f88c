#include "server/net/http/http_server.hpp"

#include <microhttpd.h>
#include <netinet/in.h>
#include <sys/socket.h>

#include <algorithm>
#include <stdexcept>

#include "server/net/addresses.hpp"

namespace rampart::server {
namespace {

constexpr unsigned seconds_of_silence = 30;
// The library's limit is this much higher than ours, because it counts an evicted connection until
// it has noticed its end.
constexpr unsigned most_evicted = 256;
constexpr std::size_t bytes_for_each_connection = 16 << 10;

using Body = std::shared_ptr<const std::string>;

MHD_Result answer(void* handler, MHD_Connection* connection, const char* path, const char* method,
                  const char* /*version*/, const char* /*upload*/, std::size_t* /*upload_size*/,
                  void** /*request*/) {
  const bool reads = method == std::string_view{"GET"} || method == std::string_view{"HEAD"};
  const auto [status, file] = reads ? (*static_cast<HttpServer::Handler*>(handler))(path)
                                    : plain_answer(405, "Only GET and HEAD\n");
  // The response shares the body, so that a slow download outlasts the file's replacement.
  const std::unique_ptr<MHD_Response, decltype(&MHD_destroy_response)> response{
      MHD_create_response_from_buffer_with_free_callback_cls(
          file.body->size(), const_cast<char*>(file.body->data()),
          [](void* body) { const std::unique_ptr<Body> owner{static_cast<Body*>(body)}; },
          std::make_unique<Body>(file.body).release()),
      MHD_destroy_response};
  MHD_add_response_header(response.get(), MHD_HTTP_HEADER_CONTENT_TYPE, file.content_type.c_str());
  return MHD_queue_response(connection, status, response.get());
}

/// Counts connections as they open and close. The library owns the sockets, so one is evicted by
/// shutting it down.
void keep_count(void* pending, MHD_Connection* connection, void** slot,
                MHD_ConnectionNotificationCode event) {
  if (event == MHD_CONNECTION_NOTIFY_CLOSED) {
    const std::unique_ptr<Handle> owner{static_cast<Handle*>(*slot)};
    return;
  }
  const int socket =
      MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
  const sockaddr* peer =
      MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr;
  *slot = std::make_unique<Handle>(
              static_cast<PendingConnections*>(pending)->enter(
                  network_of(ip_of(address_of(*peer))), [socket] { shutdown(socket, SHUT_RDWR); }))
              .release();
}

}  // namespace

WebAnswer plain_answer(unsigned status, std::string text) {
  return {status, {"text/plain; charset=utf-8", std::make_shared<std::string>(std::move(text))}};
}

HttpServer::HttpServer(Handler handler, std::size_t most_connections)
    : handler_(std::move(handler)),
      clients_(most_connections),
      daemon_(
          MHD_start_daemon(MHD_USE_EPOLL_INTERNAL_THREAD | MHD_USE_NO_LISTEN_SOCKET | MHD_USE_ITC,
                           0, nullptr, nullptr, answer, &handler_, MHD_OPTION_CONNECTION_LIMIT,
                           static_cast<unsigned>(most_connections) + most_evicted,
                           MHD_OPTION_CONNECTION_TIMEOUT, seconds_of_silence,
                           MHD_OPTION_CONNECTION_MEMORY_LIMIT, bytes_for_each_connection,
                           MHD_OPTION_NOTIFY_CONNECTION, keep_count, &clients_, MHD_OPTION_END),
          MHD_stop_daemon) {
  if (!daemon_) throw std::runtime_error("libmicrohttpd cannot start");
}

void HttpServer::adopt(Descriptor socket, const Network& client) {
  sockaddr_in6 peer{.sin6_family = AF_INET6};
  std::ranges::copy(client.bytes, std::begin(peer.sin6_addr.s6_addr));
  // The library closes the socket, even if it refuses the connection.
  MHD_add_connection(daemon_.get(), socket.release(), reinterpret_cast<sockaddr*>(&peer),
                     sizeof peer);
}

}  // namespace rampart::server
