// A player's entry in the tab list, their game mode and their flight.
#include "server/world/player/world_player.hpp"

#include <cmath>

#include "protocol/packets/play/player.hpp"

namespace rampart::server {

// The tab list.

protocol::PlayerInfo::Entry WorldPlayer::tab_entry() const {
  return {profile(), shown_game_mode(), client_.latency_ms(), client_.shows_hat()};
}

void WorldPlayer::announce(std::uint8_t tab_parts) {
  const auto entry = tab_entry();
  send_about_entry(protocol::PlayerInfo{tab_parts, {&entry, 1}});
}

void WorldPlayer::accept(protocol::KeepAliveReply reply, Clock::time_point now) {
  if (client_.accept(reply, now)) announce(protocol::PlayerInfo::latency);
}

void WorldPlayer::update(const protocol::ClientInformation& information) {
  const bool showed_hat = client_.shows_hat();
  client_.update(information);
  body_.show_skin(information);
  if (client_.shows_hat() != showed_hat) announce(protocol::PlayerInfo::hat);
}

// The game mode and flight.

void WorldPlayer::set_game_mode(GameMode mode) {
  state_.set_game_mode(mode);
  send_game_mode();
}

// A spectator's client sends no clicks, and a game that has a camera needs them.
GameMode WorldPlayer::shown_game_mode() const {
  return camera_ && game_mode() == GameMode::spectator ? GameMode::adventure : game_mode();
}

void WorldPlayer::send_game_mode() {
  announce(protocol::PlayerInfo::game_mode);
  world_.entities().set_spectating(id(), game_mode() == GameMode::spectator);
  connection().send(protocol::GameEvent::game_mode(shown_game_mode()));
  send_abilities();
  show_game_mode();
}

void WorldPlayer::show_game_mode() {
  body_.set(&Stance::spectating, game_mode() == GameMode::spectator);
  body_.set(&Stance::flying, state_.flight().flying);
}

void WorldPlayer::set_flight(Flight flight) {
  if (!std::isfinite(flight.speed)) throw std::invalid_argument("a flying speed must be finite");
  state_.flight() = flight;
  send_abilities();
  show_game_mode();
}

void WorldPlayer::request_flying(bool flying) {
  state_.flight().flying = flying;
  if (flying && !state_.may_fly()) send_abilities();
  show_game_mode();
}

void WorldPlayer::send_abilities() {
  const bool creative = game_mode() == GameMode::creative;
  const bool spectator = game_mode() == GameMode::spectator;
  state_.flight().flying = spectator || (state_.flight().flying && state_.may_fly());
  connection().send(protocol::Abilities{.invulnerable = creative || spectator,
                                        .flying = state_.flight().flying,
                                        .may_fly = state_.may_fly(),
                                        .instant_build = creative,
                                        .flying_speed = state_.flight().speed / 2});
}

}  // namespace rampart::server
