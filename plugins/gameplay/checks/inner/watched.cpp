#include "plugins/gameplay/checks/inner/watched.hpp"

#include <algorithm>
#include <cmath>

#include "plugins/gameplay/physics/collision.hpp"

namespace rampart::gameplay {
namespace {

/// A client glides an entity to its new place, which the server also sends only now and then.
constexpr int display_delay = client::glide_ticks + 2;
/// A player who is caught in the air is put down by up to this many blocks.
constexpr double longest_put_down = 8;
/// A body that has jumped is no higher above its ground than this.
constexpr double highest_jump = 1.3;
/// One who comes lower by less than this still hovers.
constexpr double least_descent = 0.5;
/// An edit that is further away than this waits for the next regular receipt.
constexpr double nearby = 8;
/// One who is aloft is asked this often, so that their `hover_time` lags little.
constexpr Stamp aloft_receipt_period = 5;
/// A player hovers who has answered this often, over this long, without a move.
constexpr int hovering_receipts = 3;
constexpr Stamp hovering_ticks = 40;

/// These attributes of newer releases change a client's physics in ways that we do not follow.
bool has_unusual_physics(const Player& player) {
  return player.attribute(Attribute::air_drag_modifier) != 1 ||
         player.attribute(Attribute::friction_modifier) != 1 ||
         player.attribute(Attribute::bounciness) != 0;
}

}  // namespace

Checks::Watched::Watched(Checks& checks, Player& player)
    : checks_(checks),
      player_(player),
      id_(player.id()),
      blocks_(checks.world_.blocks()),
      link_(checks.now_, checks.client_clock()),
      limits_(present_limits()),
      allowed_(limits_) {
  note_steady();
  positions_.fill(player.location().position);
}

void Checks::Watched::tick() {
  const Stamp now = checks_.now_;
  positions_[now % positions_.size()] = player_.location().position;
  catch_up();
  follow_height();
  if (now > steady_at_ && (now - steady_at_) % aloft_receipt_period == 0) link_.expect_receipt();
  if (checks_.settings.movement) {
    refresh_limits();
    check_hovering();
  }
  if (link_.is_request_due(now)) link_.request(player_, now, checks_.client_clock());
}

void Checks::Watched::check(PlayerMove& move) {
  const Vec3 from = move.from.position;
  if (!checks_.settings.movement || !moves_by_rules()) {
    must_restart_ = true;
    moved_at_.reset();
    return;
  }
  // The moves of a stall arrive at once, and may have a landing and another jump among them.
  if (steady_at_ < checks_.now_) follow_height();
  const auto failure = judge(move);
  if (!failure) {
    move.on_ground = movement_.is_on_ground();
    if (move.to.position == from) return;
    moved_at_ = checks_.now_;
    receipts_since_move_ = 0;
    return;
  }
  must_restart_ = true;
  if (!checks_.report(player_, *failure)) return;
  // A listener that has teleported the player has replaced the move.
  if (player_.location().position != from) return;
  move.cancelled = true;
  const Vec3 place = set_back_place();
  if (place != from) player_.teleport({place, move.to.rotation});
}

std::optional<Check> Checks::Watched::judge(const PlayerMove& move) {
  const ClaimedMove claimed{move.from.position, move.to.position, move.on_ground};
  const Box box = player_box(claimed.from, allowed_.most_scale);
  const ClientBlocks blocks = blocks_around(box.swept(claimed.to - claimed.from));
  // A restart forgets all speeds, so it comes before the pushes that followed the teleport.
  if (std::exchange(must_restart_, false)) restart(blocks);
  movement_.confirm(known());
  if (claimed.to != claimed.from && !link_.spend_tick(checks_.client_clock())) return Check::timer;
  const auto failure = movement_.judge(claimed, allowed_, blocks);
  // What was granted since the last tick of the checks can have reached the client already.
  return failure && refresh_limits() ? movement_.judge(claimed, allowed_, blocks) : failure;
}

void Checks::Watched::restart(const ClientBlocks& blocks) {
  movement_.restart(player_.location().position, allowed_, blocks);
  if (std::exchange(was_set_back_, false)) return;
  // The checks can begin in the middle of a move. A client that is teleported from the ground also
  // believes for a tick that it is still there, and can jump.
  movement_.allow(player_.velocity());
  movement_.allow({sprint_jump_boost, allowed_.mobility.jump_speed(), 0});
}

// One who is only put back where they were could go on hanging there.
Vec3 Checks::Watched::set_back_place() {
  const Vec3 from = player_.location().position;
  const Box box = player_box(from, limits_.most_scale);
  const bool falls = is_in_open_air() && !may_hang();
  const Vec3 down = falls ? sweep(blocks_, box, {.y = -longest_put_down}) : Vec3{};
  fall_to_keep_ = player_.fall_distance() - down.y;
  return from + down;
}

void Checks::Watched::teleported() {
  must_restart_ = true;
  was_set_back_ = fall_to_keep_.has_value();
  if (was_set_back_) {
    player_.set_fall_distance(*std::exchange(fall_to_keep_, std::nullopt));
    moved_at_ = checks_.now_;
  } else {
    moved_at_.reset();
    note_steady();
  }
  receipts_since_move_ = 0;
}

void Checks::Watched::pushed(Vec3 velocity) {
  movement_.push(velocity, checks_.now_);
  link_.expect_receipt();
  note_steady();
}

void Checks::Watched::edited(const Box& region) {
  const Box box = player_box(player_.location().position, limits_.most_scale);
  if (region.overlaps(box.grown(nearby))) link_.expect_receipt();
  if (region.overlaps(box.swept({.y = -1}))) receipts_since_move_ = 0;
}

void Checks::Watched::check_hovering() {
  if (!moved_at_ || receipts_since_move_ < hovering_receipts) return;
  if (known() - *moved_at_ < hovering_ticks) return;
  receipts_since_move_ = 0;
  if (may_hang() || !moves_by_rules() || has_camera(player_) || !is_in_open_air()) return;
  if (checks_.report(player_, Check::hovering)) put_down();
}

void Checks::Watched::put_down() {
  player_.teleport({set_back_place(), player_.location().rotation});
  note_steady();
}

void Checks::Watched::follow_height() {
  if (!moves_by_rules() || !is_aloft() ||
      player_.location().position.y < steady_y_ - least_descent) {
    note_steady();
  }
}

void Checks::Watched::note_steady() {
  steady_at_ = checks_.now_;
  steady_y_ = player_.location().position.y;
}

bool Checks::Watched::may_hang() const {
  const Mobility& mobility = allowed_.mobility;
  return allowed_.is_unbound || allowed_.flying_speed > 0 || mobility.levitation > 0 ||
         mobility.gravity <= negligible_speed;
}

// This goes by the true blocks, so a client gains nothing by being slow to confirm a change.
bool Checks::Watched::is_aloft() const {
  const Box box = player_box(player_.location().position, limits_.most_scale);
  const Box beneath{box.low - Vec3{.y = highest_jump}, {box.high.x, box.low.y, box.high.z}};
  return !collides(blocks_, beneath) && is_in_open_air();
}

bool Checks::Watched::is_in_open_air() const {
  const Box box = player_box(player_.location().position, limits_.most_scale);
  return footing_of({blocks_, {}, box}, box).is_in_open_air();
}

int Checks::Watched::rewind() {
  const Stamp delay = std::max(player_.round_trip().count, link_.waited(checks_.now_));
  return static_cast<int>(std::min<Stamp>(delay + display_delay, longest_rewind));
}

// They may have stood upright then, however they stand now.
Box Checks::Watched::box_before(int ticks) const {
  const Stamp then = std::max<Stamp>(checks_.now_ - ticks, 0);
  return player_box(positions_[then % positions_.size()], allowed_.most_scale);
}

ClientBlocks Checks::Watched::blocks_around(const Box& region) {
  catch_up();
  return {blocks_, checks_.edits_.since(known()), region.grown(2)};
}

void Checks::Watched::catch_up() {
  if (link_.collect(player_, checks_.now_, checks_.settings.longest_wait)) ++receipts_since_move_;
  if (known() > limits_changed_at_) allowed_ = limits_;
}

MoveLimits Checks::Watched::present_limits() const {
  const Flight flight = player_.flight();
  const double scale = player_.attribute(Attribute::scale);
  return {
      .mobility = {.speed = player_.attribute(Attribute::movement_speed),
                   .jump_strength = player_.attribute(Attribute::jump_strength),
                   .gravity = player_.attribute(Attribute::gravity),
                   .step_height = player_.attribute(Attribute::step_height),
                   .water_efficiency = player_.attribute(Attribute::water_movement_efficiency),
                   .jump_boost = player_.effect_level(Effect::jump_boost),
                   .levitation = player_.effect_level(Effect::levitation),
                   .slow_falling = player_.effect_level(Effect::slow_falling) > 0,
                   .dolphins_grace = player_.effect_level(Effect::dolphins_grace) > 0},
      .flying_speed = flight.allowed || flight.flying ? std::max(std::abs(flight.speed), 1e-3F) : 0,
      .is_unbound = checks_.now_ < excused_until_ || player_.pose() == Pose::fall_flying ||
                    !moves_by_rules() || has_unusual_physics(player_),
      .least_scale = scale,
      .most_scale = scale,
  };
}

bool Checks::Watched::refresh_limits() {
  const MoveLimits present = present_limits();
  if (present == limits_) return false;
  limits_ = present;
  allowed_ = either(allowed_, present);
  limits_changed_at_ = checks_.now_;
  link_.expect_receipt();
  return true;
}

bool Checks::Watched::moves_by_rules() const {
  return player_.game_mode() != GameMode::spectator && !player_.is_dead() &&
         !checks_.world_.entities().vehicle_of(id_);
}

}  // namespace rampart::gameplay
