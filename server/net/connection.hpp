#pragma once

#include <array>
#include <atomic>
#include <optional>
#include <string>
#include <vector>

#include "protocol/codec/cipher.hpp"
#include "protocol/codec/frames.hpp"
#include "protocol/packets/packet.hpp"
#include "server/base/descriptor.hpp"
#include "server/net/backlog.hpp"

namespace rampart::server {

/// Holds what is too large for each connection to have. The connections of a thread share one.
struct Codecs {
  protocol::Deflater deflater{1};
  protocol::Inflater inflater;
  std::array<std::uint8_t, 64 << 10> incoming;
  /// A connection borrows a buffer from its first packet of a tick until its write, so the same few
  /// buffers stay in the cache.
  std::vector<protocol::Buffer> spare_buffers;
  std::vector<protocol::Cipher::Job> cipher_jobs;
  /// This one is lent for chunks. The page faults of a new one would be half the cost of a join.
  protocol::Buffer large_buffer;
  /// These count the bytes that the thread has moved. Any thread may read them.
  std::atomic<std::uint64_t> sent = 0, received = 0;
};

/// Holds a client's socket, with its framing, compression and encryption. It never blocks and is
/// tied to no event loop, so handing it to another thread is a move, followed by `attach`.
class Connection {
 public:
  Connection(Descriptor socket, std::string address, Codecs& codecs);

  void attach(Codecs& codecs) { codecs_ = &codecs; }
  int descriptor() const { return socket_.get(); }
  const std::string& address() const { return address_; }

  const protocol::Version& version() const { return *version_; }
  void set_version(const protocol::Version& version) { version_ = &version; }
  protocol::State state() const { return state_; }
  /// Changes the state and with it the size limits, which are far smaller for a client that has not
  /// logged in.
  void enter(protocol::State state);
  void set_language(std::string_view locale);
  void enable_compression(int threshold);
  void enable_encryption(std::span<const std::uint8_t, protocol::Cipher::secret_size> secret);
  std::string_view language() const { return language_; }
  protocol::Encoding encoding(PhraseList* phrases_read = nullptr) const {
    return {*version_, language_, compression_threshold_, codecs_->deflater, state_, phrases_read};
  }

  enum class Opening : std::uint8_t { handshake, http, legacy_ping, oldest_ping, proxy_header };
  /// Tells from the first bytes what kind of connection this is. They stay unread.
  Opening opening() const;
  /// Returns what has come and is unread, up to `most` bytes, or nothing once the client has gone.
  /// The bytes are valid until the next call on this thread.
  std::optional<std::string_view> peek(std::size_t most) const;
  /// Drops bytes that `peek` has shown.
  void skip(std::size_t count);
  Descriptor take_socket() && { return std::move(socket_); }

  /// Reads from the socket once. Returns false once the client has gone.
  bool receive();
  /// The packet is valid until the next call on this thread. Throws protocol::Error.
  std::optional<protocol::Bytes> next_packet() { return reader_.next(codecs_->inflater); }
  /// Reads from the socket once and drops the bytes. Returns false once the client has gone.
  bool discard_input() { return read_some().has_value(); }

  /// Queues a packet until `flush`. Returns its frame, which is valid until more is queued.
  template <class Packet>
  protocol::Bytes send(const Packet& packet, PhraseList* phrases_read = nullptr) {
    const std::size_t start = outgoing().size();
    protocol::encode(outgoing_, encoding(phrases_read), packet);
    return outgoing_.bytes().subspan(start);
  }
  /// Queues frames that were made with this connection's encoding.
  void send_encoded(protocol::Bytes frames) {
    if (outgoing().size() + frames.size() > outgoing_.capacity())
      borrow_large_buffer(frames.size());
    outgoing_.append(frames);
  }
  /// Returns whether the next `flush` has bytes to encrypt.
  bool has_plaintext() const { return sealed_ < outgoing_.size() && cipher_; }
  /// Encrypts what these have queued, far faster than their `flush` would. They must all have
  /// plaintext, and be of one thread.
  static void encrypt_together(std::span<Connection* const> connections);
  /// Writes to the socket once. Returns false once the client has gone, or has left too much
  /// unread.
  bool flush();
  bool has_unsent() const { return !outgoing_.empty(); }
  std::size_t unsent_bytes() const { return outgoing_.size() - written_; }
  /// Returns whether the last `flush` left so much unsent that packets which can wait should.
  bool is_congested() const { return unsent_.bytes() > (64 << 10); }
  /// Returns whether the last `flush` failed because the client has left too much unread.
  bool is_overrun() const { return unsent_.is_too_much(); }
  /// The connection will end without a disconnect packet, as if the server had gone down.
  void withhold_reason() { gets_reason_ = false; }
  bool gets_reason() const { return gets_reason_; }
  void count_unsent_in(std::shared_ptr<Backlog> backlog) {
    unsent_ = Backlog::Share{std::move(backlog)};
  }

 private:
  std::optional<std::span<std::uint8_t>> read_some();
  protocol::Buffer& outgoing() {
    if (outgoing_.capacity() == 0) borrow_buffer();
    return outgoing_;
  }
  void borrow_buffer();
  void borrow_large_buffer(std::size_t more);
  void drop_written();

  Descriptor socket_;
  Codecs* codecs_;
  const protocol::Version* version_;
  protocol::State state_ = protocol::State::handshake;
  bool gets_reason_ = true;
  int compression_threshold_ = protocol::no_compression;
  protocol::Buffer outgoing_;
  /// These count the bytes of `outgoing_` that have been encrypted, and that have been written.
  std::size_t sealed_ = 0, written_ = 0;
  Backlog::Share unsent_;
  protocol::FrameReader reader_;
  std::optional<protocol::Cipher> cipher_;
  std::string language_ = "en_us";
  std::string address_;
};

}  // namespace rampart::server
