// Fills a server on loopback with matches, one client each, and reports what they cost it.
#include <fmt/core.h>
#include <sys/epoll.h>

#include <CLI/CLI.hpp>
#include <deque>
#include <fstream>
#include <thread>

#include "tests/bench/matches/client.hpp"

namespace {

using namespace bench;
using namespace std::chrono_literals;
using Seconds = std::chrono::duration<double>;

constexpr auto tick = 50ms, round_of_moves = 3 * tick, late = 50ms;
constexpr int slots_per_tick = 50;
constexpr std::size_t least_enemies = 60, logins_at_once = 50;
constexpr auto time_to_set_up = 5min;

/// Ticks its clients in turn, a slot each millisecond, and reads what has come in between. It never
/// waits on a socket, so the server pays for no wake-up that a remote client would not cause.
class Crowd {
 public:
  std::deque<Client> clients;

  void add(int port) {
    Client& client = clients.emplace_back(port, fmt::format("Bot{}", clients.size()), *codecs_);
    epoll_event event{EPOLLIN, {.ptr = &client}};
    epoll_ctl(poller_.get(), EPOLL_CTL_ADD, client.descriptor(), &event);
  }

  void run_slot() {
    std::this_thread::sleep_until(next_slot_ += Clock::duration{tick} / slots_per_tick);
    for (auto index = slot_++ % slots_per_tick; index < clients.size(); index += slots_per_tick) {
      clients[index].tick();
    }
    ready_.resize(clients.size());
    const int count = epoll_wait(poller_.get(), ready_.data(), static_cast<int>(ready_.size()), 0);
    for (int index = 0; index < count; ++index) {
      static_cast<Client*>(ready_[index].data.ptr)->receive(Clock::now());
    }
  }

 private:
  std::unique_ptr<rampart::server::Codecs> codecs_ = std::make_unique<rampart::server::Codecs>();
  rampart::server::Descriptor poller_{epoll_create1(0)};
  std::vector<epoll_event> ready_;
  Clock::time_point next_slot_ = Clock::now();
  std::size_t slot_ = 0;
};

Seconds cpu_time(pid_t process) {
  clockid_t clock{};
  timespec used{};
  clock_getcpuclockid(process, &clock);
  clock_gettime(clock, &used);
  return std::chrono::seconds{used.tv_sec} + std::chrono::nanoseconds{used.tv_nsec};
}

double resident_megabytes(pid_t process) {
  std::ifstream pages{fmt::format("/proc/{}/statm", process)};
  double size = 0, resident = 0;
  pages >> size >> resident;
  return resident * static_cast<double>(sysconf(_SC_PAGESIZE)) / 1e6;
}

/// How much later than the client's most punctual round each of its rounds came.
void add_lateness(const Tally& tally, std::vector<Seconds>& lateness) {
  std::vector<Clock::time_point> origins;
  for (const auto arrival : tally.rounds)
    origins.push_back(arrival - std::ssize(origins) * round_of_moves);
  const auto best = std::ranges::min(origins);
  for (const auto origin : origins) lateness.emplace_back(origin - best);
}

void set_up(Crowd& crowd, std::size_t matches, int port) {
  const auto deadline = Clock::now() + time_to_set_up;
  auto& clients = crowd.clients;
  const auto is_ready = [](const Client& client) { return client.enemies() >= least_enemies; };
  while (clients.size() < matches || !std::ranges::all_of(clients, is_ready)) {
    if (Clock::now() > deadline) throw std::runtime_error("the matches did not all get going");
    const bool has_room =
        clients.size() < logins_at_once || clients[clients.size() - logins_at_once].is_playing();
    if (clients.size() < matches && has_room) crowd.add(port);
    crowd.run_slot();
  }
}

void measure(Crowd& crowd, Seconds span, pid_t server) {
  for (Client& client : crowd.clients) client.take_tally();
  const Seconds server_before = cpu_time(server), own_before = cpu_time(0);
  for (const auto end = Clock::now() + span; Clock::now() < end;) crowd.run_slot();
  const double server_load = (cpu_time(server) - server_before) / span;
  const double own_load = (cpu_time(0) - own_before) / span;

  const auto rounds_due = static_cast<std::size_t>(span / round_of_moves) - 1;
  bool kept_pace = true;
  double bytes = 0;
  std::vector<Seconds> lateness;
  for (Client& client : crowd.clients) {
    const Tally tally = client.take_tally();
    if (tally.rounds.empty()) throw std::runtime_error("a client saw no enemy move");
    kept_pace &=
        tally.rounds.size() >= rounds_due && tally.enemy_moves >= least_enemies * rounds_due;
    bytes += static_cast<double>(tally.bytes);
    add_lateness(tally, lateness);
  }
  std::ranges::sort(lateness);
  const Seconds p99 = lateness[lateness.size() * 99 / 100];
  const auto matches = static_cast<double>(crowd.clients.size());
  fmt::print(
      "{} matches {}: p99 lateness {:.0f} ms, core {:.0f}% busy, {:.1f} µs a match tick, "
      "{:.0f} MB resident, {:.1f} KB/s a player; generator {:.0f}% busy{}\n",
      matches, kept_pace && p99 < late ? "hold" : "do not hold", p99 / 1ms, 100 * server_load,
      server_load * (tick / 1us) / matches, resident_megabytes(server),
      bytes / matches / span.count() / 1000, 100 * own_load,
      own_load > 0.9 ? ", AND IS THE BOTTLENECK" : "");
}

}  // namespace

int main(int argc, char** argv) {
  int port = 0;
  pid_t server = 0;
  std::size_t matches = 0;
  double seconds = 60;
  CLI::App flags{"Plays the benchmark's scenario on a server on loopback."};
  flags.add_option("--port", port)->required();
  flags.add_option("--pid", server, "The server's process")->required();
  flags.add_option("--matches", matches)->required()->check(CLI::Range(1, 10'000));
  flags.add_option("--seconds", seconds)->check(CLI::Range(1, 300));
  CLI11_PARSE(flags, argc, argv);
  try {
    Crowd crowd;
    set_up(crowd, matches, port);
    measure(crowd, Seconds{seconds}, server);
  } catch (const std::exception& failure) {
    fmt::print("{} matches do not hold: {}\n", matches, failure.what());
    return 1;
  }
}
