#include "server/admin/drain.hpp"

#include <algorithm>
#include <array>

#include "plugins/api/events.hpp"
#include "server/base/log.hpp"
#include "server/host/travel/directory.hpp"
#include "server/host/travel/travel.hpp"
#include "server/storage/storage.hpp"
#include "server/world/player/world_player.hpp"

namespace rampart::server {
namespace {

using std::chrono::seconds;

constexpr std::chrono::milliseconds drain_check_period{200};
// A proxy or a client has this long to take a player elsewhere.
constexpr seconds time_to_move_on{5};
// A player keeps the task that ends their wait under this name.
constexpr const char* drain_wait = "rampart:drain";
constexpr std::array drain_reminders{seconds{300}, seconds{60}, seconds{10}};

Text in_words(const Messages& say, seconds time) {
  if (time < seconds{120}) return say("drain.seconds", {{"count", time.count()}});
  return say("drain.minutes", {{"count", std::chrono::floor<std::chrono::minutes>(time).count()}});
}

/// Disconnects the player in the way that makes their proxy try its next server.
void dismiss(WorldPlayer& player) {
  const Text reason = player.say()("kick.draining");
  // BungeeCord passes a reason on and drops the player. It falls back only from a lost connection.
  if (player.world().worker().settings.forwarding == Settings::Forwarding::bungeeguard) {
    player.send_message(reason);
    player.connection().withhold_reason();
  }
  player.kick(reason);
}

void move_on(WorldPlayer& player) {
  HostedWorld& world = player.world();
  if (!world.is_hub() || !world.is_draining() || player.keeps(drain_wait)) return;
  const Settings& settings = world.worker().settings;
  if (!settings.drain_to_server.empty()) {
    player.send_to_server(settings.drain_to_server);
  } else if (const auto& address = settings.drain_to_address) {
    player.transfer(address->host, address->port);
  } else {
    return dismiss(player);
  }
  player.send_message(player.say()("drain.moving"));
  const Ticks wait{static_cast<int>(world.worker().tick_rate) * time_to_move_on.count()};
  player.keep(drain_wait, world.after(wait, [&player] { dismiss(player); }));
}

}  // namespace

Text Drain::begin(std::optional<seconds> time) {
  if (is_stopping_) return parts_.say("drain.too_late");
  const bool is_new = !deadline_;
  if (is_new) {
    parts_.travel.drain();
    parts_.announce(true);
    arrivals_ = parts_.registry.add(parts_.owner, &Registrations::listeners,
                                    detail::listener_for([](const PlayerEntered& entered) {
                                      move_on(static_cast<WorldPlayer&>(entered.player));
                                    }));
  }
  const int games = parts_.travel.games();
  if (is_new || time) {
    deadline_ = Clock::now() + time.value_or(parts_.settings.drain_timeout);
    last_moment_.reset();
    saves_awaited_until_.reset();
    log::info("Draining, for at most {} s", time_left().count());
    tell_worlds();
    remind();
    post_to_all(move_on);
    // The check waits for its turn, so that the answer goes out before the server stops.
    next_check_.after({}, [this] { check(); });
  }
  return parts_.say("drain.started",
                    {{"count", games}, {"time", in_words(parts_.say, time_left())}});
}

Text Drain::cancel() {
  if (is_stopping_) return parts_.say("drain.too_late");
  if (!std::exchange(deadline_, {})) return parts_.say("drain.none");
  parts_.travel.cancel_drain();
  parts_.announce(false);
  arrivals_ = {};
  log::info("No longer draining");
  tell_worlds();
  post_to_all([](WorldPlayer& player) {
    player.drop_kept(drain_wait);
    player.send_message(player.say()("drain.called_off"));
  });
  return parts_.say("drain.cancelled");
}

void Drain::give_way_to_stop() {
  is_stopping_ = true;
  deadline_.reset();
  parts_.travel.drain();
}

seconds Drain::time_left() const {
  const auto now = Clock::now();
  return std::max(seconds{}, std::chrono::ceil<seconds>(deadline_.value_or(now) - now));
}

void Drain::check() {
  if (!deadline_) return;
  const auto now = Clock::now();
  const int games = parts_.travel.games();
  const seconds left = time_left();
  if (!last_moment_ && (games == 0 || left == seconds{})) {
    if (games > 0) close_games();
    // Players first have to be saved and reach the hub.
    last_moment_ = now + 2 * time_to_move_on;
  }
  const bool is_empty = last_moment_ && (parts_.directory.count() == 0 || now >= *last_moment_);
  if (is_empty && !waits_for_saves(now)) return parts_.stop();
  const auto is_due = [&](seconds mark) { return left <= mark && mark < last_told_; };
  if (std::ranges::any_of(drain_reminders, is_due)) remind();
  next_check_.after(drain_check_period, [this] { check(); });
}

// A drain's short deadline is for the games. Stopping now would lose what they have saved.
bool Drain::waits_for_saves(Clock::time_point now) {
  if (!parts_.storage.is_behind()) return false;
  if (!saves_awaited_until_) {
    saves_awaited_until_ = now + parts_.settings.drain_timeout;
    log::warning("The drain waits up to {} s for the database to take the last saves",
                 seconds{parts_.settings.drain_timeout}.count());
  }
  return now < *saves_awaited_until_;
}

void Drain::remind() {
  last_told_ = time_left();
  if (last_told_ == seconds{}) return;
  post_to_all([notice = parts_.say("drain.notice", {{"time", in_words(parts_.say, last_told_)}})](
                  WorldPlayer& player) {
    if (!player.world().is_hub()) player.send_message(notice);
  });
}

void Drain::tell_worlds() {
  post_to_all([number = ++changes_, change = DrainChanged{deadline_.has_value(), time_left()}](
                  WorldPlayer& player) { player.world().announce(change, number); });
}

void Drain::close_games() {
  log::info("The drain's time is up; closing the matches that are left: {}", parts_.travel.games());
  post_to_all([](WorldPlayer& player) {
    if (player.world().is_hub()) return;
    player.send_message(player.say()("drain.time_up"));
    player.world().close();
  });
}

void Drain::post_to_all(const Mailbox::Letter& letter) const {
  for (const auto& [id, entry] : parts_.directory.entries()) entry.mailbox->post(letter);
}

}  // namespace rampart::server
