#include "eternaltd/lobby/commands/etd_command.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <string>

#include "eternaltd/lobby/commands/record_forms.hpp"
#include "eternaltd/lobby/menus/help.hpp"
#include "eternaltd/lobby/menus/match_menu.hpp"
#include "eternaltd/play/game/match_game.hpp"
#include "eternaltd/play/match/difficulty_word.hpp"
#include "eternaltd/play/match/permission.hpp"
#include "eternaltd/play/match/records.hpp"
#include "eternaltd/play/match/summary.hpp"
#include "protocol/types/strings.hpp"

namespace etd {
namespace {

namespace arg = rampart::arg;
using rampart::Host;
using rampart::Player;
using rampart::Sender;

/// It is indexed by Phase.
constexpr std::array phase_keys{"phase.building", "phase.fighting", "phase.won", "phase.lost"};

rampart::Text status_of(const rampart::Messages& words, Player& player) {
  MatchSession* session = session_of(player);
  if (session == nullptr) return words("status.idle", {{"player", player.name()}});
  const Match& match = session->match();
  const Seat seat = session->find(player)->seat.value_or(first_seat);
  return words("status.line", {{"level", session->level().id},
                               {"wave", match.wave},
                               {"phase", words(phase_keys[slot_of(match.phase)])},
                               {"gold", gold_of(match, seat).amount},
                               {"lives", match.lives},
                               {"towers", tower_count(match)},
                               {"enemies", match.living.size()}});
}

/// If there is no such level, it tells the sender and returns null.
const LevelContext* find_level(const Host& host, const Catalog& catalog, Sender& sender,
                               const std::string& id) {
  const LevelContext* context = catalog.find(id);
  if (context == nullptr && rampart::same_in_any_case(id, "daily")) {
    const rampart::Messages& words = host.messages();
    sender.send_message(words("daily.elsewhere",
                              {{"play", words("daily.play_button").runs_command("/etd daily")},
                               {"top", words("daily.top_button").runs_command("/etd daily top")}}));
  } else if (context == nullptr) {
    sender.send_message(host.messages()("levels.unknown", {{"id", id}}));
    list_levels(host.messages(), catalog, sender);
  }
  return context;
}

/// Makes the handler of a form for those in a match, out of `action(session, participant,
/// values...)`.
template <class... Values>
auto for_participants(const Host& host, auto action) {
  return [&host, action](Player& player, const Values&... values) {
    MatchSession* session = session_of(player);
    if (session == nullptr) {
      return player.send_message(
          host.messages()(player.world().is_hub() ? "match.none" : "match.other_game"));
    }
    std::invoke(action, *session, *session->find(player), values...);
  };
}

/// Works as `for_participants` does, but refuses spectators.
template <class... Values>
auto for_builders(const Host& host, auto action) {
  return for_participants<Values...>(
      host,
      [&host, action](MatchSession& session, Participant& participant, const Values&... values) {
        if (!participant.seat)
          return participant.player.send_message(host.messages()("watch.only"));
        std::invoke(action, session, participant, values...);
      });
}

void add_level_forms(rampart::Command& etd, const Host& host, const Catalog& catalog,
                     MatchLauncher& launcher) {
  arg::Word level{"level"};
  for (const LevelContext& context : catalog.levels()) level.choices.push_back(context.level.id);

  const auto join = [&](Player& player, const std::string& id, const std::string& word = "normal") {
    const LevelContext* context = find_level(host, catalog, player, id);
    if (context == nullptr) return;
    if (const auto difficulty = read_difficulty(host.messages(), player, word)) {
      launcher.start(*context, player, *difficulty);
    }
  };
  etd.form("join", level)(join);
  etd.form("join", level, difficulty_word())(join);
  etd.form("highscore")([&](Sender& sender) {
    for (const LevelContext& context : catalog.levels()) tell_shown_high_score(context, sender);
  });
  etd.form("highscore", level)([&](Sender& sender, const std::string& id) {
    if (const LevelContext* context = find_level(host, catalog, sender, id))
      tell_high_score(*context, sender);
  });
  etd.form("top", level)([&](Sender& sender, const std::string& id) {
    if (const LevelContext* context = find_level(host, catalog, sender, id))
      tell_top_scores(*context, sender);
  });
}

void set_speed(MatchSession& session, Participant& builder, const std::string& word) {
  const auto* speed = std::ranges::find(speeds, word, [](int it) { return std::to_string(it); });
  if (speed == speeds.end()) return builder.announcer.refusal(session.view().words("pace.unknown"));
  session.set_pace(builder, {*speed});
}

void add_match_forms(rampart::Command& etd, Host& host, Multiplayer& multiplayer) {
  etd.form("start|go")(for_builders(host, [](MatchSession& session, Participant& builder) {
    session.request(builder, StartWave{});
  }));
  etd.form("call")(for_builders(host, [](MatchSession& session, Participant& builder) {
    session.request(builder, CallWave{});
  }));
  etd.form("auto")(for_builders(host, [](MatchSession&, Participant& builder) {
    auto_start_of(builder.player).toggle(builder);
  }));
  etd.form("pause")(for_builders(host, [](MatchSession& session, Participant& builder) {
    session.set_pace(builder, {session.pace().speed, !session.pace().paused});
  }));
  etd.form("speed",
           arg::Word{"speed", {"1", "2", "4"}})(for_builders<std::string>(host, set_speed));
  etd.form("forfeit")(for_builders(host, &MatchSession::forfeit));
  etd.form("menu")(for_participants(host, std::bind_front(open_match_menu, std::ref(multiplayer))));
  etd.form("summary")(for_participants(host, [](MatchSession& session, Participant& participant) {
    tell_summary(session, participant.player);
  }));
  etd.form("leave")(or_stop_replay(for_participants(host, leave_match)));
  etd.form("quit|stop")(or_stop_replay(for_participants(host, quit_match)));
  etd.form("status")(
      [&](Player& player) { player.send_message(status_of(host.messages(), player)); });
  etd.form("status", arg::PlayerName{})([&](Sender& sender, const std::string& name) {
    const rampart::Reply reply = sender.reply_later();
    host.online().with_player(
        sender, name, [&host, reply](Player& it) { reply(status_of(host.messages(), it)); });
  });
}

void add_label_forms(rampart::Command& etd, Host& host) {
  for (std::size_t index = 0; index < label_choice_keys.size(); ++index) {
    const std::string key{label_choice_keys[index]};
    etd.form("labels",
             key.c_str())([&host, key, choice = static_cast<LabelChoice>(index)](Player& player) {
      remember_label_choice(host, player, choice);
      if (MatchSession* session = session_of(player)) session->find(player)->labels = choice;
      player.send_message(host.messages()("labels." + key));
    });
  }
}

void add_multiplayer_forms(rampart::Command& etd, const Host& host, Multiplayer& multiplayer) {
  etd.form("invite")(for_builders(host, [&](MatchSession&, Participant& builder) {
    multiplayer.open_invite_menu(builder.player);
  }));
  etd.form("invite", arg::PlayerName{})(for_builders<std::string>(
      host, [&](MatchSession&, Participant& builder, const std::string& name) {
        multiplayer.invite(builder.player, name);
      }));
  etd.form("remove", arg::PlayerName{})(for_builders<std::string>(
      host, [](MatchSession&, Participant& builder, const std::string& name) {
        admission_of(builder.player).remove(builder, name);
      }));
  etd.form("accept", arg::PlayerName{})(
      [&](Player& player, const std::string& name) { multiplayer.accept(player, name); });
  etd.form("spectate")([&](Player& player) { multiplayer.open_watch_menu(player); });
  etd.form("spectate", arg::PlayerName{})(
      [&](Player& player, const std::string& name) { multiplayer.spectate(player, name); });
  etd.form("spectators", "on")([&](Player& player) { multiplayer.allow_spectators(player, true); });
  etd.form("spectators",
           "off")([&](Player& player) { multiplayer.allow_spectators(player, false); });
}

void add_save_forms(rampart::Command& etd, SavedMatches& saves) {
  const arg::Word save{"save"};
  etd.form("saves")([&](Player& player) { saves.open_menu(player); });
  etd.form("resume")([&](Player& player) { saves.resume(player, std::nullopt); });
  etd.form("resume", save)([&](Player& player, const MatchId& id) { saves.resume(player, id); });
  etd.form("rewind", save)([&](Player& player, const MatchId& id) { saves.rewind(player, id); });
  etd.form("discard", save)([&](Player& player, const MatchId& id) { saves.discard(player, id); });
}

void add_admin_forms(rampart::Command& etd, Host& host) {
  const auto cheat = for_builders(host, &MatchSession::toggle_cheat);
  const auto set_wave = for_builders<int>(host, &MatchSession::set_wave);

  etd.form("cheat")(cheat).needs(admin_permission);
  etd.form("setwave", arg::Integer{"wave", 1, max_wave})(set_wave).needs(admin_permission);
}

}  // namespace

rampart::Command etd_command(Host& host, const Catalog& catalog, MatchLauncher& launcher,
                             SavedMatches& saves, Multiplayer& multiplayer) {
  rampart::Command etd{.name = "etd", .aliases = {"eternaltd"}};
  const auto help = [&](Sender& sender) { show_help(host.messages(), sender); };
  etd.form()(help);
  etd.form("help")(help);
  add_level_forms(etd, host, catalog, launcher);
  add_record_forms(etd, host, catalog,
                   std::bind_front(find_level, std::cref(host), std::cref(catalog)));
  add_match_forms(etd, host, multiplayer);
  add_label_forms(etd, host);
  add_multiplayer_forms(etd, host, multiplayer);
  add_save_forms(etd, saves);
  add_admin_forms(etd, host);
  return etd;
}

}  // namespace etd
