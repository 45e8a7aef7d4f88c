#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "protocol/codec/reader.hpp"
#include "protocol/versions/generated/packet_names.hpp"
#include "server/runtime/loop.hpp"
#include "tests/bench/matches/builder.hpp"

namespace bench {

using rampart::server::Clock;

/// What one client received since the measurement began.
struct Tally {
  std::size_t bytes = 0, enemy_moves = 0;
  /// When each round of enemy moves arrived. There is one every third tick.
  std::vector<Clock::time_point> rounds;
};

/// A player on protocol 775 who sends what a vanilla client sends, and follows the enemies.
class Client {
 public:
  Client(int port, const std::string& name, rampart::server::Codecs& codecs);

  int descriptor() const { return connection_.descriptor(); }
  /// Both throw if the server has dropped the client.
  void receive(Clock::time_point now);
  void tick();

  bool is_playing() const { return worlds_ > 0; }
  std::size_t enemies() const { return enemies_.size(); }
  Tally take_tally();

 private:
  using Packet = rampart::protocol::Clientbound;

  void handle(Packet packet, rampart::protocol::Reader& in, Clock::time_point now);
  void handle_in_play(Packet packet, rampart::protocol::Reader& in, Clock::time_point now);
  void count_move(int entity, Clock::time_point now);
  void flush();

  rampart::server::Connection connection_;
  Builder builder_;
  int worlds_ = 0, towers_ = 0, round_ = 0;
  rampart::Location location_;
  /// The round in which each last moved.
  std::unordered_map<int, int> enemies_;
  std::size_t bytes_before_ = 0;
  Tally tally_;
};

}  // namespace bench
