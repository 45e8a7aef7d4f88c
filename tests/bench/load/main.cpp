// Puts players on a server on loopback. It takes steps from standard input, one a line, and answers
// each with a line of JSON. The players play on between steps, and leave when the input ends.
#include <fmt/core.h>

#include <algorithm>
#include <future>
#include <iostream>
#include <sstream>

#include "tests/bench/load/defender.hpp"
#include "tests/bench/load/fighters.hpp"
#include "tests/bench/load/gamers.hpp"
#include "tests/bench/load/measurement.hpp"

namespace {

using namespace bench;
using namespace std::chrono_literals;

constexpr auto usage = R"(usage: bench_load PORT [NAME_PREFIX] < steps
  matches|behemoth|bunny|duellists|runners|idlers|walkers COUNT [AT_ONCE]
                   adds or removes such players until there are COUNT, with AT_ONCE on their way at
                   a time, and waits until all are ready; idlers and walkers stay in the hub
  offer COUNT      adds players for COUNT matches in all, and lets those go who are refused
  enter COMMAND    everyone runs the command, which must lead to another world
  wait SECONDS
  begin            begins a measurement, which `measure` otherwise does
  measure SECONDS  ends it at that age, or as soon as it has failed, with the verdict
)";

constexpr std::size_t most_players = 20'000, usually_at_once = 100;
constexpr auto patience = 3min;

class Director {
 public:
  Director(int port, std::string prefix) : crowd_(port, std::move(prefix)) {}

  /// Returns the answer's own members, if it has any.
  std::string take_step(const std::string& line) {
    std::istringstream words{line};
    std::string step, command;
    words >> step >> std::ws;
    if (step == "matches") {
      fill<Defender>(words);
    } else if (step == "behemoth") {
      fill<Warrior>(words);
    } else if (step == "bunny") {
      fill<Hopper>(words);
    } else if (step == "duellists") {
      fill<Duellist>(words);
    } else if (step == "runners") {
      fill<Runner>(words);
    } else if (step == "idlers") {
      fill<Idler>(words);
    } else if (step == "walkers") {
      fill<Walker>(words);
    } else if (std::size_t count = 0; step == "offer" && words >> count) {
      return offer(std::min(count, most_players));
    } else if (step == "enter" && std::getline(words, command)) {
      enter(command);
    } else if (step == "begin") {
      measurement_.emplace(crowd_);
    } else if (double seconds = 0; step == "wait" && words >> seconds) {
      for (const auto end = Clock::now() + Seconds{seconds}; Clock::now() < end;) run_slots(1);
    } else if (step == "measure" && words >> seconds) {
      return measure(Seconds{seconds});
    } else {
      throw std::invalid_argument("no such step; run bench_load alone for the list");
    }
    return {};
  }

  void run_slots(int count) {
    for (; count > 0; --count) {
      const auto lag = crowd_.run_slot();
      if (measurement_) measurement_->note_lag(lag);
    }
  }

 private:
  template <class Kind>
  void fill(std::istream& words) {
    std::size_t wanted = 0, at_once = 0;
    if (!(words >> wanted) || wanted > most_players) {
      throw std::invalid_argument(fmt::format("the count must be from 0 to {}", most_players));
    }
    if (!(words >> at_once)) at_once = usually_at_once;
    const auto is_kind = [](const Client& client) { return typeid(client.role()) == typeid(Kind); };
    std::size_t seen = 0;
    crowd_.remove_if([&](const Client& client) { return is_kind(client) && ++seen > wanted; });
    run_until([&] {
      std::size_t present = 0, on_the_way = 0, ready = 0;
      for (const auto& client : crowd_.clients()) {
        if (!is_kind(*client)) continue;
        ++present;
        on_the_way += client->role().has_arrived(*client) ? 0 : 1;
        ready += client->role().is_ready(*client) ? 1 : 0;
      }
      // Connecting takes time, which the others' ticks must not wait for.
      for (; present < wanted && on_the_way < at_once; ++present, ++on_the_way) {
        crowd_.add(std::make_unique<Kind>());
        if (present % 20 == 0) run_slots(1);
      }
      return ready == wanted;
    });
  }

  std::string offer(std::size_t count) {
    const auto& clients = crowd_.clients();
    for (std::size_t offered = clients.size(); offered < count; ++offered) {
      crowd_.add(std::make_unique<Defender>());
      run_slots(2);
    }
    const auto is_ready = [](const auto& client) { return client->role().is_ready(*client); };
    const auto deadline = Clock::now() + patience;
    while (!std::ranges::all_of(clients, is_ready) && Clock::now() < deadline) run_slots(10);
    return fmt::format(R"("taken": {})", clients.size());
  }

  void enter(const std::string& command) {
    std::map<const Client*, int> worlds_before;
    for (const auto& client : crowd_.clients()) {
      worlds_before[client.get()] = client->worlds_entered();
      client->command(command);
    }
    run_until([&] {
      return std::ranges::all_of(crowd_.clients(), [&](const auto& client) {
        return client->worlds_entered() > worlds_before[client.get()] && client->is_placed();
      });
    });
  }

  std::string measure(Seconds length) {
    if (!measurement_) measurement_.emplace(crowd_);
    // A verdict needs some seconds of ticks, however bad they are.
    const auto is_over = [&](Seconds age) {
      return age >= length || (age > 4s && measurement_->has_failed(length));
    };
    while (!is_over(measurement_->elapsed())) run_slots(100);
    std::string verdict = measurement_->verdict();
    measurement_.reset();
    return verdict;
  }

  void run_until(const std::function<bool()>& is_done) {
    const std::size_t losses = crowd_.losses().size();
    for (const auto deadline = Clock::now() + patience; !is_done(); run_slots(10)) {
      if (crowd_.losses().size() > losses) throw std::runtime_error(crowd_.losses().back());
      if (Clock::now() > deadline) throw std::runtime_error("the players did not all get ready");
    }
  }

  Crowd crowd_;
  std::optional<Measurement> measurement_;
};

}  // namespace

int main(int argc, char** argv) {
  int port = 0;
  if (argc < 2 || argc > 3 || !(std::istringstream{argv[1]} >> port) || port < 1 || port > 65535) {
    std::cerr << usage;
    return 2;
  }
  Director director{port, argc == 3 ? argv[2] : "Bot"};
  for (int status = 0;;) {
    std::string line;
    auto reading = std::async(std::launch::async, [&] { return !!std::getline(std::cin, line); });
    while (reading.wait_for(0s) != std::future_status::ready) director.run_slots(1);
    if (!reading.get()) return status;

    const auto start = Clock::now();
    std::string members;
    try {
      members = director.take_step(line);
    } catch (const std::exception& failure) {
      members = fmt::format(R"("error": "{}")", failure.what());
      status = 1;
    }
    fmt::print("{{\"seconds\": {:.3f}{}{}}}\n", Seconds{Clock::now() - start}.count(),
               members.empty() ? "" : ", ", members);
    std::fflush(stdout);
  }
}
