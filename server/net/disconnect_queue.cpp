#include "server/net/disconnect_queue.hpp"

#include <sys/socket.h>

#include "protocol/packets/common.hpp"
#include "server/net/pending_connections.hpp"

namespace rampart::server {
namespace {

constexpr std::chrono::seconds patience{2};
constexpr std::size_t most_closing = 2048;
// A real client sends at most 40 ticks of packets before the deadline, which takes far fewer reads.
constexpr int most_reads = 128;

}  // namespace

DisconnectQueue::DisconnectQueue(Loop& control, Codecs& codecs)
    : control_(control), codecs_(codecs), most_closing_(within_descriptors(most_closing)) {}

void DisconnectQueue::close(Connection connection, const Text& reason) {
  connection.attach(codecs_);
  // A bot that has quit still reads, and would report a disconnect reason as a kick.
  const bool has_quit = connection.state() == protocol::State::play && !connection.discard_input();
  if (connection.state() >= protocol::State::login && connection.gets_reason() && !has_quit) {
    // A plugin's reason may be more than a packet holds. It is then sent as plain text.
    try {
      connection.send(protocol::Disconnect{reason});
    } catch (const std::exception& failure) {
      connection.send(protocol::Disconnect{failure.what()});
    }
  }
  if (closing_.size() == most_closing_) closing_.pop_front();
  const auto closing = closing_.emplace(closing_.end(), control_, std::move(connection));
  closing->deadline.after(patience, [this, closing] { finish(closing); });
  send_the_rest(closing);
}

void DisconnectQueue::when_done(Task then) {
  when_done_ = std::move(then);
  if (closing_.empty()) when_done_();
}

// The watch is made on demand, because most clients have hung up already.
Watch& DisconnectQueue::watch(Position closing) {
  if (!closing->watch) closing->watch.emplace(control_, closing->connection.descriptor());
  return *closing->watch;
}

void DisconnectQueue::send_the_rest(Position closing) {
  if (!closing->connection.flush()) {
    finish(closing);
  } else if (closing->connection.has_unsent()) {
    watch(closing).when_writable([this, closing] { send_the_rest(closing); });
  } else {
    shutdown(closing->connection.descriptor(), SHUT_WR);
    await_hang_up(closing);
  }
}

void DisconnectQueue::await_hang_up(Position closing) {
  if (closing->connection.discard_input() && ++closing->reads < most_reads) {
    watch(closing).when_readable([this, closing] { await_hang_up(closing); });
  } else {
    finish(closing);
  }
}

void DisconnectQueue::finish(Position closing) {
  closing_.erase(closing);
  if (closing_.empty() && when_done_) when_done_();
}

}  // namespace rampart::server
