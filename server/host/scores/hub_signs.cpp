#include "server/host/scores/hub_signs.hpp"

#include "plugins/api/props.hpp"
#include "server/host/game_menu.hpp"

namespace rampart::server {
namespace {

constexpr int places_in_hub = 5;
// The games' signs stand in a row behind the spawn.
constexpr Vec3 signs_offset{0, 1, -6}, between_signs{6, 0, 0};
constexpr int unwrapped_line_width = 4000;

}  // namespace

Entity spawn_hologram(World& world, Vec3 foot, float scale, Text text) {
  Entity sign = spawn_sign(world, foot, std::move(text));
  sign.set(meta::line_width, unwrapped_line_width);
  if (scale != 1) sign.set(meta::scale, {scale, scale, scale});
  // A client draws a display up to 64 blocks away, times this.
  if (scale > 1) sign.set(meta::view_range, scale);
  return sign;
}

std::optional<Period> period_among(const std::vector<Period>& periods,
                                   std::optional<Period> wanted) {
  if (!wanted) return periods.front();
  return std::ranges::count(periods, *wanted) > 0 ? wanted : std::nullopt;
}

void HubSigns::arrange(const HubLayout& layout) {
  std::vector<Sign> wanted;
  if (layout.has_game_leaderboards) wanted = row_of_games();
  for (const Fixture& fixture : layout.fixtures) {
    if (fixture.kind != FixtureKind::leaderboard) continue;
    std::optional<ShownScores> scores = scores_for(fixture);
    if (!scores) continue;
    if (fixture.heading) scores->heading = *fixture.heading;
    wanted.push_back({fixture.at.position, fixture.scale, fixture.places, std::move(*scores)});
  }
  for (Sign& sign : wanted) {
    const auto old = std::ranges::find_if(signs_, [&](const Sign& each) {
      return each.display && each.foot == sign.foot && each.scale == sign.scale;
    });
    sign.display =
        old != signs_.end() ? std::move(old->display) : spawn_hologram(hub_, sign.foot, sign.scale);
  }
  signs_ = std::move(wanted);
  refresh();
}

void HubSigns::refresh() {
  for (Sign& sign : signs_) {
    const unsigned revision = sign.scores.list->revision();
    if (std::exchange(sign.shown_revision, revision) == revision) continue;
    sign.display.set(meta::displayed_text,
                     stack_lines(sign.scores.heading, sign.scores.lines(say_, sign.places)));
  }
}

std::vector<HubSigns::Sign> HubSigns::row_of_games() const {
  auto games = listed_games(registry_);
  std::erase_if(games, [](const auto& game) { return !game->ranking; });
  std::vector<Sign> row;
  double place = (1 - static_cast<double>(games.size())) / 2;
  for (const auto& game : games) {
    const Vec3 foot = hub_.spawn_point().position + signs_offset + between_signs * place++;
    row.push_back({foot, 1, places_in_hub, game->ranking->shown(game->ranking->periods().front())});
  }
  return row;
}

std::optional<ShownScores> HubSigns::scores_for(const Fixture& fixture) const {
  if (const auto game = find_game(registry_, fixture.scores); game && game->ranking) {
    const auto period = period_among(game->ranking->periods(), fixture.period);
    return period ? std::optional{game->ranking->shown(*period)} : std::nullopt;
  }
  const auto boards = boards_.by_id();
  const auto found = boards.find(fixture.scores);
  // To use the board of a plugin that is still being built would fix its rules before it can.
  if (found == boards.end() || !registry_.is_active(found->second.plugin)) return std::nullopt;
  const BoardKey& key = found->second;
  const auto period = period_among(boards_.rules_of(key).periods, fixture.period);
  if (!period) return std::nullopt;
  return ShownScores{scores_heading(say_, fixture.scores, *period),
                     boards_.leaderboard(key.plugin, {key.board, period}),
                     [](std::int64_t score) { return Text{score}; }};
}

}  // namespace rampart::server
