#pragma once

#include <optional>

#include "protocol/packets/packet.hpp"
#include "server/base/descriptor.hpp"
#include "tests/bench/load/encryption.hpp"

namespace bench {

namespace protocol = rampart::protocol;
using rampart::server::Descriptor;

/// What every client speaks: 775, the oldest, whose moves cannot span more than three ticks.
const protocol::Version& version();

/// What the links of one thread share.
struct Scratch {
  protocol::Deflater deflater;
  protocol::Inflater inflater;
  Sealer sealer;
  std::vector<std::uint8_t> incoming = std::vector<std::uint8_t>(2 * protocol::FrameLimits{}.frame);
};

/// A client's end of a connection to a port on loopback. It never blocks, and throws
/// std::runtime_error once the server has gone.
class Link {
 public:
  Link(int port, Scratch& scratch);

  int descriptor() const { return socket_.get(); }
  protocol::State state() const { return state_; }
  void enter(protocol::State state) { state_ = state; }
  void compress_from(int threshold) { threshold_ = threshold; }
  /// Answers the server's request for encryption, and begins it.
  void encrypt(Bytes public_key, Bytes challenge);

  /// Queues a packet until `flush`.
  template <class Packet>
  void send(const Packet& packet) {
    protocol::encode(outgoing_, {version(), "", threshold_, scratch_.deflater, state_}, packet);
  }
  void flush();

  /// One read, whose packets must be taken before another link of the thread reads.
  void receive();
  /// A packet's id and fields. Chunks, registries and the like are passed over uninflated.
  std::optional<Bytes> next_packet();
  /// Since the last call.
  std::size_t take_bytes_received() { return std::exchange(bytes_received_, 0); }

 private:
  Descriptor socket_;
  Scratch& scratch_;
  protocol::State state_ = protocol::State::handshake;
  int threshold_ = protocol::no_compression;
  protocol::Buffer outgoing_;
  /// How much of `outgoing_` is past encrypting.
  std::size_t sealed_ = 0;
  Bytes unread_;
  std::vector<std::uint8_t> unfinished_frame_;
  std::size_t bytes_received_ = 0;
  std::optional<protocol::Cipher> cipher_;
};

}  // namespace bench
