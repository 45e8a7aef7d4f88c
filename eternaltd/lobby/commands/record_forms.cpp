#include "eternaltd/lobby/commands/record_forms.hpp"

#include <utility>

#include "eternaltd/play/match/difficulty_word.hpp"
#include "eternaltd/play/match/records.hpp"
#include "eternaltd/play/replays/replay_game.hpp"
#include "eternaltd/play/replays/replay_launcher.hpp"

namespace etd {
namespace {

namespace arg = rampart::arg;
using rampart::Player;
using rampart::Sender;
using Word = const std::string&;

/// What the forms that name a list share.
struct ListForms {
  ListForms(rampart::Host& host, FindLevel find)
      : words(host.messages()), find_level(std::move(find)), replays(host) {}

  /// If a word names nothing, it tells the sender and returns nothing.
  std::optional<WantedRecord> find_list(Sender& sender, Word level, Word difficulty) const {
    const LevelContext* context = find_level(sender, level);
    if (context == nullptr) return std::nullopt;
    const std::optional<Difficulty> named = read_difficulty(words, sender, difficulty);
    return named ? std::optional{WantedRecord{hold(*context), *named}} : std::nullopt;
  }

  const rampart::Messages& words;
  FindLevel find_level;
  ReplayLauncher replays;
};

void add_playback_forms(rampart::Command& etd, const rampart::Messages& words) {
  const auto for_viewers = [&words](auto action) {
    return [&words, action](Player& player, const auto&... values) {
      auto* game = player.world().game_as<ReplayGame>();
      if (game == nullptr) return player.send_message(words("replay.not_watching"));
      action(*game, player, values...);
    };
  };
  etd.form("playback",
           "pause")(for_viewers([](ReplayGame& game, Player&) { game.toggle_pause(); }));
  etd.form("playback", "speed", arg::Decimal{"speed", slowest_replay, fastest_replay})(
      for_viewers([](ReplayGame& game, Player&, float speed) { game.set_speed(speed); }));
  etd.form("playback", "wave", arg::Integer{"wave", 0, max_wave})(
      for_viewers([](ReplayGame& game, Player&, int wave) { game.jump_to(wave); }));
  etd.form("playback",
           "stop")(for_viewers([](ReplayGame&, Player& viewer) { viewer.send_home(); }));
}

}  // namespace

void add_record_forms(rampart::Command& etd, rampart::Host& host, const Catalog& catalog,
                      FindLevel find_level) {
  const auto forms = std::make_shared<ListForms>(host, std::move(find_level));
  arg::Word level{"level"};
  for (const LevelContext& context : catalog.levels()) level.choices.push_back(context.level.id);
  const arg::Word difficulty = difficulty_word();
  const arg::Word entry{"place-or-player"};

  etd.form("top", level, difficulty)([forms](Sender& sender, Word id, Word word) {
    if (const auto list = forms->find_list(sender, id, word)) {
      tell_top_scores(*list->level, sender, list->difficulty);
    }
  });
  const auto watch = [forms](Entrants entrants) {
    return [forms, entrants](Player& player, Word id, Word word = "normal", Word who = "1") {
      if (const auto list = forms->find_list(player, id, word)) {
        forms->replays.watch(player, {list->level, list->difficulty, entrants, who});
      }
    };
  };
  etd.form("replay", level)(watch(Entrants::solo));
  etd.form("replay", level, difficulty)(watch(Entrants::solo));
  etd.form("replay", level, difficulty, "solo", entry)(watch(Entrants::solo));
  etd.form("replay", level, difficulty, "coop", entry)(watch(Entrants::teams));
  add_playback_forms(etd, host.messages());
}

PlayerHandler or_stop_replay(PlayerHandler leave_match) {
  return [leave_match = std::move(leave_match)](Player& player) {
    player.world().game_as<ReplayGame>() != nullptr ? player.send_home() : leave_match(player);
  };
}

}  // namespace etd
