#pragma once

#include <sys/epoll.h>

#include <functional>
#include <vector>

#include "tests/bench/load/client.hpp"

namespace bench {

/// Clients of one server on loopback, on one thread. They tick in turn, a fiftieth of them each
/// millisecond, and read what has come in between. The thread never waits on a socket, so the
/// server pays for no wake-up that a remote client would not cause.
class Crowd {
 public:
  /// Its clients are named `prefix` and a number, unless they are given a name.
  explicit Crowd(int port, std::string prefix = "Bot");

  Client& add(std::unique_ptr<Role> role, std::string name = {});
  /// Closes the sockets of those that it picks. It is asked from the oldest client on.
  void remove_if(const std::function<bool(const Client&)>& leaves);
  const std::vector<std::unique_ptr<Client>>& clients() const { return clients_; }
  /// The name of each client that the server dropped, and why. Those clients are gone.
  const std::vector<std::string>& losses() const { return losses_; }

  /// Runs the next millisecond. Returns how long after its time that began.
  Clock::duration run_slot();
  void run_for(Clock::duration span);

 private:
  void read_ready_clients();
  void attempt(Client& client, void (Client::*action)());

  int port_;
  std::string prefix_;
  Scratch scratch_;
  Descriptor poller_{epoll_create1(0)};
  std::vector<std::unique_ptr<Client>> clients_;
  std::vector<epoll_event> ready_;
  std::vector<const Client*> lost_;
  std::vector<std::string> losses_;
  Clock::time_point next_slot_ = Clock::now();
  std::size_t slot_ = 0, added_ = 0;
};

}  // namespace bench
