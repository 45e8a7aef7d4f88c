#pragma once

#include "protocol/codec/buffer.hpp"
#include "protocol/codec/frames.hpp"

namespace rampart::testing {

/// Two queues of bytes in place of a socket. The linker sends the server's `recv` and `send` here,
/// so a real `Connection` needs no branch for tests.
class Wire {
 public:
  Wire();
  Wire(const Wire&) = delete;
  ~Wire();

  /// Negative, so that no system call can take it for a file.
  int descriptor() const { return descriptor_; }

  protocol::Buffer to_server;
  protocol::FrameReader to_client;
  bool hung_up = false;

 private:
  int descriptor_;
};

}  // namespace rampart::testing
