#include "tests/bench/load/link.hpp"

#include <arpa/inet.h>
#include <netinet/tcp.h>

#include <system_error>

#include "protocol/codec/numbers.hpp"
#include "protocol/packets/login.hpp"

namespace bench {
namespace {

/// No packet that a client must answer or count is larger.
constexpr std::size_t largest_inflated = 2048;

[[noreturn]] void fail(const char* action) {
  throw std::system_error(errno, std::generic_category(), action);
}

}  // namespace

const protocol::Version& version() {
  static const protocol::Version& oldest = protocol::versions().front();
  return oldest;
}

Link::Link(int port, Scratch& scratch)
    : socket_(socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0)), scratch_(scratch) {
  if (!socket_) fail("cannot open a socket");
  const int on = 1;
  setsockopt(descriptor(), IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
  const sockaddr_in address{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
  if (connect(descriptor(), reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0 &&
      errno != EINPROGRESS) {
    fail("cannot connect");
  }
}

void Link::encrypt(Bytes public_key, Bytes challenge) {
  const Secret secret = random_secret();
  send(protocol::EncryptionResponse{scratch_.sealer.seal(public_key, secret),
                                    scratch_.sealer.seal(public_key, challenge)});
  sealed_ = outgoing_.size();
  cipher_.emplace(secret);
}

void Link::flush() {
  if (outgoing_.empty()) return;
  if (cipher_) cipher_->encrypt(outgoing_.bytes().subspan(sealed_));
  const auto sent = ::send(descriptor(), outgoing_.data(), outgoing_.size(), MSG_NOSIGNAL);
  if (sent < 0 && errno != EAGAIN) fail("cannot send");
  if (sent > 0) outgoing_.splice(0, sent, 0);
  sealed_ = outgoing_.size();
}

void Link::receive() {
  const std::span<std::uint8_t> all = scratch_.incoming;
  const auto space = all.subspan(unfinished_frame_.size());
  const auto size = recv(descriptor(), space.data(), space.size(), 0);
  if (size == 0) throw std::runtime_error("the server closed the connection");
  if (size < 0 && errno != EAGAIN) fail("cannot receive");
  const auto fresh = space.first(size < 0 ? 0 : size);
  bytes_received_ += fresh.size();
  if (cipher_) cipher_->decrypt(fresh);
  std::ranges::copy(unfinished_frame_, all.begin());
  unread_ = all.first(unfinished_frame_.size() + fresh.size());
}

std::optional<Bytes> Link::next_packet() {
  for (Bytes rest = unread_;;) {
    const auto length = protocol::take_var_int(rest, 3);
    if (!length || *length > rest.size()) break;
    Bytes frame = rest.first(*length);
    unread_ = rest = rest.subspan(*length);
    const std::size_t inflated = threshold_ < 0 ? 0 : protocol::take_var_int(frame).value();
    if (inflated == 0) return frame;
    if (inflated <= largest_inflated) return scratch_.inflater.inflate(frame, inflated);
  }
  unfinished_frame_.assign(unread_.begin(), unread_.end());
  return std::nullopt;
}

}  // namespace bench
