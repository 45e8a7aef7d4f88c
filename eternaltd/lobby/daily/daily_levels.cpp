#include "eternaltd/lobby/daily/daily_levels.hpp"

#include <algorithm>
#include <functional>

#include "eternaltd/lobby/daily/board.hpp"
#include "eternaltd/lobby/daily/briefing.hpp"
#include "eternaltd/lobby/daily/modifier_observer.hpp"

namespace etd::daily {
namespace {

content::LevelFile file_of(const rampart::Messages& words, const Challenge& challenge) {
  const auto [name, icon] = title_of(words, challenge.day);
  const content::SceneId scene = scene_of(challenge.day);
  const content::Theme theme = theme_of(scene);
  return {.id = level_id_of(challenge.day),
          .name = name,
          .theme = theme,
          .scene = scene,
          .environment = theme == content::Theme::nether ? rampart::Environment::nether
                                                         : rampart::Environment::overworld,
          .is_daily = true,
          .icon = icon,
          .rules = challenge.level};
}

std::vector<TowerKind> forbidden_towers(const Modifiers& modifiers) {
  std::vector<TowerKind> forbidden;
  for (const TowerFacts& tower : tower_table) {
    if (is_support(tower.kind) && std::ranges::count(modifiers.supports, tower.kind) == 0) {
      forbidden.push_back(tower.kind);
    }
  }
  return forbidden;
}

/// A context together with the level that it refers to.
struct DailyLevel {
  DailyLevel(rampart::Host& host, const Catalog& catalog, const Challenge& challenge)
      : file(file_of(host.messages(), challenge)), context(catalog.context_for(file)) {
    context.own_board = board_of(host, challenge.day);
    context.generated = {.seed = challenge.seed,
                         .command = "/etd daily",
                         .forbidden_towers = forbidden_towers(challenge.modifiers),
                         .forbids_building_in_waves = challenge.modifiers.has(Modifier::hands_off),
                         .make_observer = std::bind_front(make_modifier_observer, challenge.day)};
  }

  content::LevelFile file;
  LevelContext context;
};

SharedLevel share(rampart::Host& host, const Catalog& catalog, const Challenge& challenge) {
  const auto level = std::make_shared<DailyLevel>(host, catalog, challenge);
  level->context.generated.owner = level;
  return {level, &level->context};
}

}  // namespace

std::optional<LevelTitle> DailyLevels::title_of(std::string_view id) const {
  const std::optional<Day> day = day_of_level(id);
  if (!day) return std::nullopt;
  return daily::title_of(host_.messages(), *day);
}

void DailyLevels::load(std::string_view id, rampart::Answer<SharedLevel> then) {
  host_.post(
      [this, day = day_of_level(id).value(), then = std::move(then)] { find_or_make(day, then); });
}

void DailyLevels::find_or_make(Day day, rampart::Answer<SharedLevel> then) {
  if (SharedLevel level = made_[day].lock()) {
    keep(day, level);
    return host_.answer(std::move(then), std::move(level));
  }
  const auto [list, is_first] = waiting_.try_emplace(day);
  // Nobody reads the answer to a request that only has the level made early.
  if (then.call) list->second.push_back(std::move(then));
  if (!is_first) return;
  host_.compute([day] { return make_challenge(day); },
                {host_, std::bind_front(&DailyLevels::finish, this, day)});
}

void DailyLevels::finish(Day day, const std::optional<Challenge>& challenge) {
  const auto answers = std::move(waiting_.extract(day).mapped());
  std::optional<SharedLevel> level;
  if (challenge) {
    level = share(host_, catalog_, *challenge);
    made_[day] = *level;
    keep(day, *level);
    host_.prepare((*level)->map);
    host_.log(rampart::LogLevel::info, "Made the daily challenge of " + date_of(day));
  }
  std::erase_if(made_, [](const auto& entry) { return entry.second.expired(); });
  for (const auto& answer : answers) host_.answer(answer, level);
}

void DailyLevels::keep(Day day, SharedLevel level) {
  (day == today(host_) ? todays_ : other_) = std::move(level);
}

}  // namespace etd::daily
