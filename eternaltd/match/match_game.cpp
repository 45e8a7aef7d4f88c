#include "eternaltd/match/match_game.hpp"

namespace etd {
namespace {

/// An arena's game is made before its player arrives, and goes after they have left.
class MatchGame : public rampart::Game {
 public:
  MatchGame(const Venue& venue, rampart::World& world) {
    handles_ += world.on([this, &venue](const rampart::PlayerEntered& entered) {
      if (!session_) session_.emplace(venue, entered.player);
    });
    handles_ += world.on([this, &world](const rampart::PlayerLeft& left) {
      if (session_of(left.player) == nullptr) return;
      session_->end();
      session_.reset();
      world.close();
    });
  }

  Session* session_of(const rampart::Player& player) {
    return session_ && &session_->player() == &player ? &*session_ : nullptr;
  }

 private:
  std::optional<Session> session_;
  rampart::Handles handles_;
};

}  // namespace

bool start_match(const Venue& venue, rampart::Player& player) {
  return player.start_game(venue.map, [&venue](rampart::World& world) {
    return std::make_unique<MatchGame>(venue, world);
  });
}

Session* session_of(rampart::Player& player) {
  auto* game = player.world().game_as<MatchGame>();
  return game != nullptr ? game->session_of(player) : nullptr;
}

}  // namespace etd
