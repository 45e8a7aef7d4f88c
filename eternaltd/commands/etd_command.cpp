#include "eternaltd/commands/etd_command.hpp"

#include <array>
#include <string>

#include "eternaltd/commands/guide.hpp"
#include "eternaltd/match/match_game.hpp"
#include "eternaltd/match/records.hpp"

namespace etd {
namespace {

namespace arg = rampart::arg;
using rampart::Host;
using rampart::Player;
using rampart::Sender;

/// Indexed by Phase.
constexpr std::array phase_keys{"phase.building", "phase.fighting", "phase.won", "phase.lost"};

rampart::Text status_of(const rampart::Messages& words, Player& player) {
  const Session* session = session_of(player);
  if (session == nullptr) return words("status.idle", {{"player", player.name()}});
  const Match& match = session->match();
  return words("status.line", {{"level", session->level().id},
                               {"wave", match.wave},
                               {"phase", words(phase_keys[slot_of(match.phase)])},
                               {"gold", match.gold.amount},
                               {"lives", match.lives},
                               {"towers", tower_count(match)},
                               {"enemies", match.living.size()}});
}

/// Null, and the sender is told, if there is no such level.
const Venue* find_level(const Host& host, const Catalog& catalog, Sender& sender,
                        const std::string& id) {
  const Venue* venue = catalog.find(id);
  if (venue == nullptr) {
    sender.send_message(host.messages()("levels.unknown", {{"id", id}}));
    list_levels(host.messages(), catalog, sender);
  }
  return venue;
}

/// Null, and the player is told, if they are in no match.
Session* find_session(const Host& host, Player& player) {
  Session* session = session_of(player);
  if (session == nullptr) player.send_message(host.messages()("match.none"));
  return session;
}

void add_level_forms(rampart::Command& etd, const Host& host, const Catalog& catalog) {
  arg::Word level{"level"};
  for (const Venue& venue : catalog.venues()) level.choices.push_back(venue.level.id);

  etd.form("join")([&](Sender& sender) { list_levels(host.messages(), catalog, sender); });
  etd.form("join", level)([&](Player& player, const std::string& id) {
    const Venue* venue = find_level(host, catalog, player, id);
    if (venue == nullptr) return;
    if (!player.world().is_hub() || !start_match(*venue, player)) {
      player.send_message(host.messages()("match.already"));
    }
  });
  etd.form("highscore")([&](Sender& sender) {
    for (const Venue& venue : catalog.venues()) tell_high_score(venue, sender);
  });
  etd.form("highscore", level)([&](Sender& sender, const std::string& id) {
    if (const Venue* venue = find_level(host, catalog, sender, id)) tell_high_score(*venue, sender);
  });
}

void add_match_forms(rampart::Command& etd, Host& host) {
  etd.form("start|go")([&](Player& player) {
    if (Session* session = find_session(host, player)) session->request(StartWave{});
  });
  etd.form("quit|stop")([&](Player& player) {
    if (find_session(host, player) == nullptr) return;
    player.send_message(host.messages()("match.quit"));
    player.send_home();
  });
  etd.form("status")(
      [&](Player& player) { player.send_message(status_of(host.messages(), player)); });
  etd.form("status", arg::PlayerName{})([&](Sender& sender, const std::string& name) {
    const rampart::Reply reply = sender.reply_later();
    host.with_player(
        name, [&host, reply](Player& player) { reply(status_of(host.messages(), player)); }, reply);
  });
}

void add_admin_forms(rampart::Command& etd, Host& host) {
  const auto cheat = [&](Player& player) {
    if (Session* session = find_session(host, player)) session->toggle_cheat();
  };
  const auto set_wave = [&](Player& player, int wave) {
    if (Session* session = find_session(host, player)) session->set_wave(wave);
  };
  const auto reload = [&](Sender& sender) { host.reload(sender.reply_later()); };

  etd.form("cheat")(cheat).needs(admin_permission);
  etd.form("setwave", arg::Integer{"wave", 1, max_wave})(set_wave).needs(admin_permission);
  etd.form("reload")(reload).needs(admin_permission);
}

}  // namespace

rampart::Command etd_command(Host& host, const Catalog& catalog) {
  rampart::Command etd{.name = "etd", .aliases = {"eternaltd"}};
  const auto help = [&](Sender& sender) { show_help(host.messages(), sender); };
  etd.form()(help);
  etd.form("help")(help);
  add_level_forms(etd, host, catalog);
  add_match_forms(etd, host);
  add_admin_forms(etd, host);
  return etd;
}

}  // namespace etd
