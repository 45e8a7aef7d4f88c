#include "plugins/refuge/lobby/trial_forms.hpp"

#include "plugins/refuge/play/common/notices.hpp"
#include "plugins/refuge/play/game/refuge_game.hpp"

namespace rampart::refuge {
namespace {

constexpr const char* trial_permission = "refuge.trial";

std::optional<Location> find_site(const Land& land, const std::string& name) {
  if (const auto place = value_in<Place>(place_names, name)) return land.site(*place).stand;
  if (const auto camp = value_in<Camp>(camp_names, name)) return land.site(*camp).stand;
  for (const Core& core : land.cores()) {
    if (name_in(corruption_names, core.kind) != name) continue;
    return Location{gameplay::corner_of(core.position) + Vec3{0.5, 0, 0.5}};
  }
  return std::nullopt;
}

}  // namespace

void add_trial_forms(Command& command, const Catalog& catalog) {
  const Messages& words = catalog.words();
  arg::Word item{"item"}, site{"site"};
  for (const auto& [id, kind] : catalog.content().items) item.choices.push_back(id);
  site.choices.assign(place_names.begin(), place_names.end());
  site.choices.insert(site.choices.end(), camp_names.begin(), camp_names.end());
  site.choices.insert(site.choices.end(), corruption_names.begin(), corruption_names.end());

  const auto give = [&](Player& player, const std::string& id, int count) {
    const RefugeGame* game = game_of(player, words);
    if (game == nullptr) return;
    if (catalog.content().item(id) == nullptr)
      return player.send_message(words("trial.unknown", {{"name", id}}));
    game->crew().give(player, {id, count});
  };
  const auto go = [&](Player& player, const std::string& name) {
    const RefugeGame* game = game_of(player, words);
    if (game == nullptr) return;
    const std::optional<Location> location = find_site(game->land(), name);
    if (!location) return player.send_message(words("trial.unknown", {{"name", name}}));
    player.teleport(*location);
  };
  const auto skip = [&](Player& player) {
    if (RefugeGame* game = game_of(player, words)) game->terminals().skip(player);
  };
  const auto wait = [&](Player& player, int seconds) {
    WorldSky& sky = player.world().sky();
    if (game_of(player, words) != nullptr) sky.set_time(sky.time() + second * seconds);
  };
  command.form("give", item, arg::Integer{"count", 1, 64})(give).needs(trial_permission);
  command.form("go", site)(go).needs(trial_permission);
  command.form("skip")(skip).needs(trial_permission);
  command.form("wait", arg::Integer{"seconds", 1, 100'000})(wait).needs(trial_permission);
}

}  // namespace rampart::refuge
