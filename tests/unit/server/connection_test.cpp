#include "server/net/connection.hpp"

#include <malloc.h>
#include <sys/socket.h>

#include "tests/unit/support/catch.hpp"

using namespace rampart;
using namespace rampart::server;

namespace {

std::array<int, 2> socket_pair() {
  std::array<int, 2> ends{};
  REQUIRE(socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, ends.data()) == 0);
  return ends;
}

struct Link {
  std::array<int, 2> ends = socket_pair();
  Codecs codecs;
  Connection server{Descriptor{ends[0]}, "", codecs};
  Descriptor client{ends[1]};
};

std::size_t heap_in_use() {
  const auto heap = mallinfo2();
  return heap.uordblks + heap.hblkhd;
}

}  // namespace

TEST_CASE("a connection reads no further ahead than the largest frame, and loses nothing") {
  Link link;
  link.server.enter(protocol::State::play);
  // Each two bytes are a frame.
  const std::string frames(16 << 10, '\1');
  std::size_t sent = 0;
  for (int turn = 0; turn < 200; ++turn) {
    sent += std::max<ssize_t>(0, send(link.client.get(), frames.data(), frames.size(), 0));
    REQUIRE(link.server.receive());
  }
  CHECK(link.codecs.received <= (512 + 64 + 1) << 10);

  std::size_t taken = 0;
  for (int turn = 0; turn < 200; ++turn) {
    while (link.server.next_packet()) taken += 2;
    REQUIRE(link.server.receive());
  }
  CHECK(taken == sent);
}

TEST_CASE("a client that has nearly caught up holds little memory, and gets every byte") {
  Link link;
  std::string backlog(15 << 20, '\0');
  for (std::size_t index = 0; index < backlog.size(); ++index) {
    backlog[index] = static_cast<char>(index % 251);
  }
  std::string read(backlog.size(), '\0');
  std::size_t done = 0;
  const auto read_until = [&](std::size_t sent) {
    while (link.codecs.sent < sent) {
      REQUIRE(link.server.flush());
      done += std::max<ssize_t>(0, recv(link.client.get(), &read[done], read.size() - done, 0));
    }
  };
  const std::size_t before = heap_in_use();
  link.server.send_encoded(protocol::bytes_of(backlog));
  read_until(backlog.size() - (512 << 10));
  CHECK(heap_in_use() < before + (6 << 20));
  read_until(backlog.size());
  CHECK((read == backlog));
}
