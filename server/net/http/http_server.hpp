#pragma once

#include <functional>
#include <memory>
#include <string_view>

#include "plugins/api/host.hpp"
#include "server/base/descriptor.hpp"
#include "server/net/pending_connections.hpp"

struct MHD_Daemon;

namespace rampart::server {

struct WebAnswer {
  unsigned status = 200;
  WebFile file;
};

WebAnswer plain_answer(unsigned status, std::string text);

/// Answers GET and HEAD on the connections that it is handed, on a thread of its own.
class HttpServer {
 public:
  /// The handler is called on the server's thread, with the request's path.
  using Handler = std::function<WebAnswer(std::string_view)>;

  explicit HttpServer(Handler handler, std::size_t most_connections = 64);
  HttpServer(const HttpServer&) = delete;

  /// Takes a socket of which nothing has been read.
  void adopt(Descriptor socket, const Network& client);

 private:
  Handler handler_;
  /// Only the server's thread may use this.
  PendingConnections clients_;
  std::unique_ptr<MHD_Daemon, void (*)(MHD_Daemon*)> daemon_;
};

}  // namespace rampart::server
