#include "eternaltd/lobby/daily/daily.hpp"

#include "eternaltd/daily/waves.hpp"
#include "eternaltd/lobby/daily/board.hpp"
#include "eternaltd/lobby/daily/briefing.hpp"
#include "plugins/api/buttons.hpp"

namespace etd {
namespace {

using namespace daily;
using rampart::Player;
using rampart::Sender;

/// It is that of the daily match which the reader is in, or else today.
Day day_for(const rampart::Host& host, Sender& reader) {
  auto* player = dynamic_cast<Player*>(&reader);
  const MatchSession* session = player != nullptr ? session_of(*player) : nullptr;
  const auto day = session != nullptr ? day_of_level(session->level().id) : std::nullopt;
  return day.value_or(today(host));
}

/// A match that is over may be left for a new one.
bool is_busy(Player& player) {
  const MatchSession* session = session_of(player);
  return session != nullptr ? !is_over(session->match()) : !player.world().is_hub();
}

}  // namespace

Daily::Daily(rampart::Host& host, Catalog& catalog, MatchLauncher& launcher)
    : host_(host), launcher_(launcher), levels_(host, catalog), replays_(host) {
  declare_board(host);
  catalog.set_generator(levels_);
  menu_entry_ = host.add_to_menu({.icon = title_of(host.messages(), {}).icon,
                                  .name = host.messages()("daily.entry.name"),
                                  .description = {host.messages()("daily.entry.about")},
                                  .on_click = [this](Player& player) { open_menu(player); }});
}

void Daily::add_forms(rampart::Command& etd) {
  etd.form("daily")([this](Player& player) { play(player); });
  etd.form("daily",
           "info")([this](Sender& reader) { brief(host_, day_for(host_, reader), reader); });
  etd.form("daily", "top")([this](Sender& reader) { tell_board(host_, reader); });
  const rampart::arg::Word entry{"place-or-player"};
  etd.form("daily", "replay")([this](Player& viewer) { watch(viewer, "1", today(host_)); });
  etd.form("daily", "replay", entry)(
      [this](Player& viewer, const std::string& who) { watch(viewer, who, today(host_)); });
  etd.form("daily", "replay", entry, rampart::arg::Word{"date"})(
      [this](Player& viewer, const std::string& who, const std::string& date) {
        watch(viewer, who, day_of_date(date));
      });
}

void Daily::watch(Player& viewer, const std::string& entry, std::optional<Day> day) {
  // The day is checked first, or any player could have the level of any date made.
  if (!day || !has_list(host_, *day)) {
    return viewer.send_message(
        host_.messages()("daily.no_list", {{"date", date_of(today(host_))}}));
  }
  const auto start = [this, entry](Player& player, const std::optional<SharedLevel>& level) {
    if (!level) return player.send_message(host_.messages()("daily.failed"));
    replays_.watch(player, {.level = *level, .entry = entry});
  };
  levels_.load(level_id_of(*day), {viewer, start});
}

void Daily::play(Player& player) {
  const rampart::Messages& words = host_.messages();
  if (is_busy(player)) return player.send_message(words("match.already"));
  const Day day = today(host_);
  player.send_message(words("daily.starting", {{"modifiers", names_of(words, modifiers_of(day))}}));
  const auto start = [this](Player& builder, const std::optional<SharedLevel>& level) {
    if (!level) return builder.send_message(host_.messages()("daily.failed"));
    launcher_.start(**level, builder);
  };
  levels_.load(level_id_of(day), {player, start});
}

void Daily::open_menu(Player& player) {
  const rampart::Messages& words = host_.messages();
  const Day day = today(host_);
  // The level is made while the player reads.
  levels_.load(level_id_of(day), {});

  rampart::Menu menu{.title = words("daily.menu.title", {{"date", date_of(day)}})};
  const Modifiers modifiers = modifiers_of(day);
  for (int slot = 1; const Modifier modifier : modifiers.pair) {
    menu.buttons[slot++] = {{.type = icon_of(modifier),
                             .name = name_of(words, modifier),
                             .lore = {rule_of(words, modifiers, modifier)}}};
  }
  // A menu that was left open over midnight shows the new day first.
  menu.buttons[4] = {
      icon(words, title_of(words, day).icon, "daily.menu.play", {{"waves", wave_count}}),
      [this, day](Player& chooser) { day == today(host_) ? play(chooser) : open_menu(chooser); }};
  menu.buttons[7] = {icon(words, rampart::Item::gold_ingot, "daily.menu.top"),
                     [this](Player& reader) { tell_board(host_, reader); }};
  show_menu(player, std::move(menu));
}

}  // namespace etd
