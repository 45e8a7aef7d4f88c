#include "eternaltd/lobby/daily/board.hpp"

#include <fmt/core.h>

#include "eternaltd/daily/waves.hpp"
#include "eternaltd/lobby/daily/briefing.hpp"
#include "eternaltd/play/match/records.hpp"

namespace etd::daily {
namespace {

using rampart::Host;
using rampart::Text;
using Scores = std::vector<rampart::Score>;

/// A level's id has no slash, so this name cannot clash with a level's board.
constexpr const char* board_name = "daily/challenge";
/// A score of 1507 stands for wave 15 with 7 lives.
constexpr int points_per_wave = 100;
constexpr const char* board_command = "/etd daily top";

int places_of(bool is_yesterdays) {
  return is_yesterdays ? 3 : 10;
}

rampart::BoardList list_of(bool is_yesterdays) {
  return {.board = board_name, .previous = is_yesterdays};
}

/// Only today and yesterday have one.
std::optional<rampart::BoardList> list_of_day(const Host& host, Day day) {
  const auto age = (today(host) - day).count();
  return age == 0 || age == 1 ? std::optional{list_of(age == 1)} : std::nullopt;
}

Text score_text(const rampart::Messages& words, std::int64_t score) {
  const std::int64_t wave = score / points_per_wave;
  const char* key = "daily.score.won";
  if (wave != wave_count) key = wave < wave_count ? "daily.score.wave" : "daily.score.sudden_death";
  return words(key, {{"wave", wave}, {"lives", score % points_per_wave}});
}

/// Asks the database for one list after the other, so that the lines come in order.
struct Telling {
  void tell(bool is_yesterdays) const {
    const auto tell_places = [*this, is_yesterdays](const std::optional<Scores>& scores) {
      if (!scores) return reply(host.messages()("daily.top.unavailable"));
      list(is_yesterdays, *scores);
      if (player) return add_rank(is_yesterdays);
      if (!is_yesterdays) tell(true);
    };
    host.top_scores(list_of(is_yesterdays), places_of(is_yesterdays), {host, tell_places});
  }

  void list(bool is_yesterdays, const Scores& scores) const {
    const rampart::Messages& words = host.messages();
    const Day day = day_of(is_yesterdays);
    reply(words(is_yesterdays ? "daily.top.yesterday" : "daily.top.today",
                {{"date", date_of(day)}, {"modifiers", names_of(words, modifiers_of(day))}}));
    if (scores.empty()) reply(words("daily.top.none"));
    for (int place = 1; const rampart::Score& score : scores) {
      const Text line = words("daily.top.entry", {{"place", place++},
                                                  {"player", score.player_name},
                                                  {"score", score_text(words, score.value)}});
      reply(player ? watchable(line, day, score.player) : line);
    }
  }

  void add_rank(bool is_yesterdays) const {
    const auto tell_rank = [*this, is_yesterdays](const std::optional<rampart::Rank>& rank) {
      const rampart::Messages& words = host.messages();
      if (rank && rank->place > 0) {
        const Text line = words("daily.top.rank", {{"place", rank->place},
                                                   {"players", rank->players},
                                                   {"score", score_text(words, rank->value)}});
        const bool is_listed = rank->place <= places_of(is_yesterdays);
        reply(is_listed ? line : watchable(line, day_of(is_yesterdays), *player));
      }
      if (!is_yesterdays) tell(true);
    };
    host.rank_of(list_of(is_yesterdays), *player, {host, tell_rank});
  }

  Day day_of(bool is_yesterdays) const {
    return today(host) - std::chrono::days{is_yesterdays ? 1 : 0};
  }

  Text watchable(const Text& line, Day day, rampart::Uuid entry) const {
    return with_watch_button(
        host.messages(), line,
        fmt::format("/etd daily replay {} {}", entry.to_string(), date_of(day)));
  }

  Host& host;
  rampart::Reply reply;
  std::optional<rampart::Uuid> player;
};

/// It tells nothing of a day whose list is gone.
void tell_best(Host& host, Day day, rampart::Sender& reader) {
  const std::optional<rampart::BoardList> list = list_of_day(host, day);
  if (!list) return;
  const auto tell = [&words = host.messages(), day,
                     reply = reader.reply_later()](const std::optional<Scores>& scores) {
    if (!scores) return;
    const rampart::Score best = scores->empty() ? rampart::Score{} : scores->front();
    reply(words(scores->empty() ? "daily.best.none" : "daily.best.held",
                {{"date", date_of(day)},
                 {"player", best.player_name},
                 {"score", score_text(words, best.value)}})
              .runs_command(board_command));
  };
  host.top_scores(*list, 1, {host, tell});
}

}  // namespace

void declare_board(Host& host) {
  host.declare_board(board_name, {.periods = {rampart::Period::daily}});
}

bool has_list(const Host& host, Day day) {
  return list_of_day(host, day).has_value();
}

OwnBoard board_of(Host& host, Day day) {
  return {.earned = day,
          .list = [&host, day] { return list_of_day(host, day); },
          // Two names take turns, so a new replay replaces the player's of a day that is dropped.
          .replays = fmt::format("{}/{}", board_name, day.time_since_epoch().count() % 2),
          .points_per_wave = points_per_wave,
          .top_command = board_command,
          .tell_best = std::bind_front(tell_best, std::ref(host), day),
          .tell_top = std::bind_front(tell_board, std::ref(host))};
}

void tell_board(Host& host, rampart::Sender& reader) {
  Telling telling{host, reader.reply_later()};
  if (const auto* player = dynamic_cast<const rampart::Player*>(&reader)) {
    telling.player = player->profile().id;
  }
  telling.tell(false);
}

}  // namespace etd::daily
