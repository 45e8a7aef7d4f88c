#include "eternaltd/play/replays/replay_launcher.hpp"

#include <fmt/core.h>

#include <utility>

#include "eternaltd/play/replays/replay_game.hpp"
#include "protocol/types/strings.hpp"

namespace etd {
namespace {

using rampart::Player;
using rampart::Score;

struct Opened {
  std::optional<LoadedReplay> replay;
  /// Without a replay, this is the key of the phrase that says why.
  const char* fault_key = nullptr;
  /// This says what is damaged.
  std::string cause;
};

/// An entry's name is its players', with commas between.
bool is_in(const std::string& player, const std::string& entry_name) {
  return rampart::lower_case(", " + entry_name + ",")
             .find(rampart::lower_case(" " + player + ",")) != std::string::npos;
}

std::optional<Score> find_entry(const Standings& standings, const std::string& word,
                                const std::string& viewer) {
  const auto is_meant = [&](std::int64_t place, const Score& score) {
    return word == std::to_string(place) || word == score.player.to_string() ||
           is_in(word, score.player_name);
  };
  for (int place = 0; const Score& score : standings.top) {
    if (is_meant(++place, score)) return score;
  }
  Score own{standings.own_entry, viewer, standings.own.value};
  if (standings.own.place > 0 && is_meant(standings.own.place, own)) return own;
  return std::nullopt;
}

Opened open_replay(const rampart::StoredValues& values, std::shared_ptr<const Level> level,
                   const EntryScore& score) try {
  const std::optional<Replay> replay = replay_in(values, score);
  if (!replay) return {.fault_key = "replay.none"};
  if (replay->history.fingerprint != score.fingerprint) return {.fault_key = "replay.outdated"};
  return {LoadedReplay{{*replay, std::move(level)}, replay->members}};
} catch (const NewerSave&) {
  return {.fault_key = "replay.newer"};
} catch (const UnreadableSave& unreadable) {
  return {.fault_key = "replay.damaged", .cause = unreadable.what()};
}

bool may_watch(const rampart::Messages& words, Player& player) {
  if (player.world().is_hub() || player.world().game_as<ReplayGame>() != nullptr) return true;
  player.send_message(words("match.already"));
  return false;
}

}  // namespace

void ReplayLauncher::watch(Player& viewer, const WantedRecord& wanted) {
  if (!may_watch(host_.messages(), viewer)) return;
  const std::optional<ScoreList> list =
      record_list(*wanted.level, wanted.entrants, wanted.difficulty);
  if (!list) return viewer.send_message(host_.messages()("replay.dropped"));
  const auto choose = [this, wanted](Player& player, const std::optional<Standings>& standings) {
    const rampart::Messages& words = host_.messages();
    if (!standings) return player.send_message(words("top.unavailable"));
    if (const auto score = find_entry(*standings, wanted.entry, player.profile().name)) {
      return load(player, wanted.level, standings->list, *score);
    }
    player.send_message(
        words(standings->top.empty() ? "replay.empty_list" : "replay.no_entry",
              {{"entry", wanted.entry}, {"level", title_of(*wanted.level, wanted.difficulty)}})
            .runs_command(top_command(*wanted.level, wanted.difficulty)));
  };
  const rampart::Answer<Standings> answer{viewer, choose};
  read_standings(host_, {*list}, viewer.profile().id,
                 [this, answer](const std::optional<std::vector<Standings>>& all) {
                   host_.answer(answer, all ? std::optional{all->front()} : std::nullopt);
                 });
}

void ReplayLauncher::load(Player& viewer, const SharedLevel& level, const ScoreList& list,
                          const Score& score) {
  const EntryScore stored = entry_score(*level, list, score.player, score.value);
  const auto enter = [this, level, board = list.board, score](Player& player,
                                                              std::optional<Opened> opened) {
    const rampart::Messages& words = host_.messages();
    if (!opened) return player.send_message(words("top.unavailable"));
    if (!opened->cause.empty()) {
      host_.log(rampart::LogLevel::warning, fmt::format("The replay of {} on {} cannot be read: {}",
                                                        score.player_name, board, opened->cause));
    }
    if (!opened->replay) {
      return player.send_message(
          words(opened->fault_key,
                {{"player", score.player_name}, {"wave", wave_of_score(*level, score.value)}}));
    }
    if (!may_watch(words, player)) return;
    opened->replay->score = score;
    player.start_game(level->map,
                      [this, level, replay = std::move(*opened->replay)](rampart::World& world) {
                        return std::make_unique<ReplayGame>(level, world, models_, replay);
                      });
  };
  const rampart::Answer<Opened> answer{viewer, enter};
  const auto decode = [this, rules = level->level.rules, stored,
                       answer](std::optional<rampart::StoredValues> values) {
    if (!values) return host_.answer(answer, std::nullopt);
    host_.compute(
        [found = std::move(*values), rules, stored] { return open_replay(found, rules, stored); },
        answer);
  };
  read_replays(host_, stored, {host_, decode});
}

}  // namespace etd
