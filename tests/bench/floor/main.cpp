// The least that a server can do: one read for each connection in each tick, and one write in each
// beat.
#include <arpa/inet.h>
#include <fmt/core.h>
#include <netinet/tcp.h>
#include <sched.h>

#include <array>
#include <chrono>
#include <sstream>
#include <system_error>
#include <thread>
#include <vector>

#include "protocol/codec/cipher.hpp"
#include "server/base/descriptor.hpp"

namespace {

using namespace std::chrono_literals;
using rampart::protocol::Cipher;
using rampart::server::Descriptor;
using Clock = std::chrono::steady_clock;

constexpr auto tick = 50ms;

struct Writes {
  std::size_t bytes, ticks_apart;
};
/// The server sends 17 KB/s. A client sends a move and the end of a tick.
constexpr Writes of_server{2550, 3}, of_client{40, 1};
constexpr std::size_t writes_in_batch = 32;

int must(int result, const char* action) {
  if (result < 0) throw std::system_error(errno, std::generic_category(), action);
  return result;
}

Descriptor without_delay(int socket) {
  const int on = 1;
  must(setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on), "cannot set up a socket");
  return Descriptor{socket};
}

struct Ends {
  std::vector<Descriptor> of_server, of_clients;
};

Ends connect_on_loopback(int connections) {
  const auto open = [] { return must(socket(AF_INET, SOCK_STREAM, 0), "cannot open a socket"); };
  const Descriptor listener{open()};
  sockaddr_in place{AF_INET, 0, {htonl(INADDR_LOOPBACK)}};
  auto* const address = reinterpret_cast<sockaddr*>(&place);
  socklen_t size = sizeof place;
  must(bind(listener.get(), address, size), "cannot bind");
  must(listen(listener.get(), 1), "cannot listen");
  must(getsockname(listener.get(), address, &size), "cannot find the port");
  Ends ends;
  for (; connections > 0; --connections) {
    const Descriptor& client = ends.of_clients.emplace_back(without_delay(open()));
    must(connect(client.get(), address, size), "cannot connect");
    ends.of_server.push_back(
        without_delay(must(accept(listener.get(), nullptr, nullptr), "cannot accept")));
  }
  return ends;
}

void stay_on(int core) {
  cpu_set_t only{};
  CPU_SET(core, &only);
  must(sched_setaffinity(0, sizeof only, &only), "cannot choose a core");
}

double thread_microseconds() {
  timespec used{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
  return 1e6 * static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e3;
}

/// Returns the µs of CPU for one connection's tick. `ciphers` has one for each socket, or none.
double exchange(const std::vector<Descriptor>& sockets, std::vector<Cipher> ciphers, Writes writes,
                int ticks) {
  std::vector<std::uint8_t> incoming(16 << 10), outgoing(writes_in_batch * writes.bytes);
  std::vector<int> writers;
  std::vector<Cipher::Job> jobs;
  const auto buffer = [&](std::size_t index) {
    return std::span{outgoing}.subspan(index * writes.bytes, writes.bytes);
  };
  const auto write_batch = [&] {
    Cipher::encrypt_together(jobs);
    for (std::size_t index = 0; index < writers.size(); ++index) {
      must(static_cast<int>(send(writers[index], buffer(index).data(), writes.bytes, MSG_DONTWAIT)),
           "cannot send");
    }
    jobs.clear();
    writers.clear();
  };
  const double before = thread_microseconds();
  const auto start = Clock::now();
  for (int done = 0; done < ticks; ++done) {
    std::this_thread::sleep_until(start + done * tick);
    for (std::size_t index = 0; index < sockets.size(); ++index) {
      const auto got = recv(sockets[index].get(), incoming.data(), incoming.size(), MSG_DONTWAIT);
      if (!ciphers.empty()) ciphers[index].decrypt(std::span{incoming}.first(got > 0 ? got : 0));
      if ((index + done) % writes.ticks_apart != 0) continue;
      if (!ciphers.empty()) jobs.push_back(ciphers[index].job(buffer(writers.size())));
      writers.push_back(sockets[index].get());
      if (writers.size() == writes_in_batch) write_batch();
    }
    write_batch();
  }
  return (thread_microseconds() - before) / ticks / static_cast<double>(sockets.size());
}

double cost(const Ends& ends, int ticks, bool encrypted, int client_core) {
  const std::array<std::uint8_t, Cipher::secret_size> secret{};
  std::vector<Cipher> ciphers;
  while (encrypted && ciphers.size() < ends.of_server.size()) ciphers.emplace_back(secret);
  const std::jthread clients{[&] {
    stay_on(client_core);
    std::this_thread::sleep_for(tick / 2);
    exchange(ends.of_clients, {}, of_client, ticks);
  }};
  return exchange(ends.of_server, std::move(ciphers), of_server, ticks);
}

}  // namespace

int main(int argc, char** argv) {
  std::stringstream words;
  for (const char* word : std::span{argv, argv + argc}.subspan(1)) words << word << ' ';
  int connections = 0, ticks = 0, server_core = 0, client_core = 0;
  if (!(words >> connections >> ticks >> server_core >> client_core) || connections < 1 ||
      ticks < 1) {
    fmt::print(stderr, "usage: bench_floor CONNECTIONS TICKS SERVER_CORE CLIENT_CORE\n");
    return 2;
  }
  stay_on(server_core);
  const Ends ends = connect_on_loopback(connections);
  const double plain = cost(ends, ticks, false, client_core);
  fmt::print("{{\"unencrypted\": {:.2f}, \"encrypted\": {:.2f}}}\n", plain,
             cost(ends, ticks, true, client_core));
}
