#include "server/net/connection.hpp"

#include <sys/socket.h>

#include <algorithm>
#include <cerrno>

#include "protocol/types/strings.hpp"

namespace rampart::server {
namespace {

// Only a world's chunks need a larger buffer than the first of these, and one such is kept.
constexpr std::size_t largest_spare_buffer = 16 << 10, largest_kept_buffer = 4 << 20;
constexpr std::size_t most_spare_buffers = 256;

std::size_t largest_packet(protocol::State state) {
  switch (state) {
    case protocol::State::play:
      // This leaves room for a full book, which takes 300 KB.
      return 512 << 10;
    case protocol::State::configuration:
      return 64 << 10;
    default:
      return 8 << 10;
  }
}

bool try_again_later() {
  return errno == EAGAIN || errno == EINTR;
}

}  // namespace

Connection::Connection(Descriptor socket, std::string address, Codecs& codecs)
    : socket_(std::move(socket)),
      codecs_(&codecs),
      version_(&protocol::versions().back()),
      address_(std::move(address)) {
  enter(protocol::State::handshake);
}

void Connection::enter(protocol::State state) {
  state_ = state;
  reader_.set_limits({largest_packet(state), largest_packet(state)});
}

void Connection::set_language(std::string_view locale) {
  language_ = lower_case(locale);
}

void Connection::enable_compression(int threshold) {
  compression_threshold_ = threshold;
  reader_.set_compression(threshold);
}

void Connection::enable_encryption(
    std::span<const std::uint8_t, protocol::Cipher::secret_size> secret) {
  sealed_ = outgoing_.size();
  cipher_.emplace(secret).decrypt(reader_.pending());
}

Connection::Opening Connection::opening() const {
  const std::string_view start = peek(3).value_or("");
  // A handshake cannot be mistaken for these, since its length is followed by the id 0.
  if (start.starts_with("GE") || start.starts_with("HE")) return Opening::http;
  if (start.starts_with("PR") || start.starts_with("\r\n")) return Opening::proxy_header;
  if (start == "\xFE") return Opening::oldest_ping;
  if (start == "\xFE\x01" || start == "\xFE\x01\xFA") return Opening::legacy_ping;
  return Opening::handshake;
}

std::optional<std::string_view> Connection::peek(std::size_t most) const {
  const auto space = std::span{codecs_->incoming}.first(most);
  const auto size = recv(socket_.get(), space.data(), space.size(), MSG_PEEK);
  if (size == 0 || (size < 0 && !try_again_later())) return std::nullopt;
  return protocol::text_of(space.first(size > 0 ? size : 0));
}

void Connection::skip(std::size_t count) {
  // A failure shows in the next read.
  std::ignore = recv(socket_.get(), codecs_->incoming.data(), count, 0);
}

std::optional<std::span<std::uint8_t>> Connection::read_some() {
  const std::span<std::uint8_t> space = codecs_->incoming;
  const auto size = recv(socket_.get(), space.data(), space.size(), 0);
  if (size > 0) {
    codecs_->received.fetch_add(size, std::memory_order_relaxed);
    return space.first(size);
  }
  if (size < 0 && try_again_later()) return space.first(0);
  return std::nullopt;
}

bool Connection::receive() {
  // Otherwise the unhandled input of a client that sends faster than it is served would pile up.
  if (reader_.is_full()) return true;
  const auto bytes = read_some();
  if (bytes && !bytes->empty()) {
    if (cipher_) cipher_->decrypt(*bytes);
    reader_.feed(*bytes);
  }
  return bytes.has_value();
}

void Connection::encrypt_together(std::span<Connection* const> connections) {
  if (connections.empty()) return;
  auto& jobs = connections.front()->codecs_->cipher_jobs;
  jobs.clear();
  for (Connection* each : connections) {
    const auto bytes = each->outgoing_.bytes();
    jobs.push_back(each->cipher_->job(bytes.subspan(std::exchange(each->sealed_, bytes.size()))));
  }
  protocol::Cipher::encrypt_together(jobs);
}

bool Connection::flush() {
  if (outgoing_.empty()) return true;
  if (has_plaintext()) cipher_->encrypt(outgoing_.bytes().subspan(sealed_));
  const protocol::Bytes rest = outgoing_.bytes().subspan(written_);
  const auto sent = ::send(socket_.get(), rest.data(), rest.size(), MSG_NOSIGNAL);
  const bool broken = sent < 0 && !try_again_later();
  if (sent > 0) {
    codecs_->sent.fetch_add(sent, std::memory_order_relaxed);
    written_ += sent;
    drop_written();
  }
  sealed_ = outgoing_.size();
  unsent_.set(outgoing_.size() - written_);
  return !broken && !is_overrun();
}

void Connection::borrow_buffer() {
  auto& spares = codecs_->spare_buffers;
  if (spares.empty()) return;
  outgoing_ = std::move(spares.back());
  spares.pop_back();
}

void Connection::borrow_large_buffer(std::size_t more) {
  protocol::Buffer& large = codecs_->large_buffer;
  const std::size_t needed = outgoing_.size() + more;
  if (needed <= largest_spare_buffer || needed > large.capacity()) return;
  large.append(outgoing_.bytes());
  outgoing_ = std::move(large);
}

// This does not happen after every write, or a slow reader's whole backlog would be moved each
// tick.
void Connection::drop_written() {
  if (written_ < outgoing_.size() - written_) return;
  outgoing_.splice(0, std::exchange(written_, 0), 0);
  auto& spares = codecs_->spare_buffers;
  if (outgoing_.capacity() > std::max(largest_spare_buffer, 4 * outgoing_.size())) {
    // The backlog counts only unsent bytes, so a few of them must not keep a buffer of megabytes
    // alive.
    protocol::Buffer roomy = std::move(outgoing_);
    outgoing_.append(roomy.bytes());
    roomy.clear();
    protocol::Buffer& large = codecs_->large_buffer;
    if (roomy.capacity() > large.capacity() && roomy.capacity() <= largest_kept_buffer)
      large.swap(roomy);
  } else if (outgoing_.empty()) {
    protocol::Buffer drained = std::move(outgoing_);
    if (spares.size() < most_spare_buffers) spares.push_back(std::move(drained));
  }
}

}  // namespace rampart::server
