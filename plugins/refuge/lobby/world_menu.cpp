#include "plugins/refuge/lobby/world_menu.hpp"

#include "plugins/api/buttons.hpp"
#include "plugins/refuge/play/common/notices.hpp"

namespace rampart::refuge {
namespace {

void confirm_giving_up(Player& player, const Messages& words, const Worlds& worlds,
                       const ListedWorld& world, const Text& name) {
  const std::string key =
      world.summary.owner == player.profile().id ? "worlds.delete" : "worlds.leave";
  const auto give_up = [&worlds, world](Player& it, const DialogAnswers&) {
    worlds.give_up(it, world);
  };
  show_dialog(player, {.title = name,
                       .body = {words(key + ".warning")},
                       .buttons = {{words(key + ".button"), give_up}},
                       .columns = 1});
}

Menu::Button world_button(const Player& player, const Messages& words, const Worlds& worlds,
                          const ListedWorld& world) {
  const WorldSummary& summary = world.summary;
  const bool is_own = summary.owner == player.profile().id;
  const Text name = words("worlds.name", {{"player", summary.owner_name}, {"day", summary.day}});
  return {.icon = {.type = is_own ? Item::campfire : Item::soul_campfire,
                   .name = name,
                   .lore = {words("worlds.story", {{"percent", summary.percent}}),
                            words("worlds.enter"),
                            words(is_own ? "worlds.delete.hint" : "worlds.leave.hint")}},
          .on_any_click = [&words, &worlds, world, name](Player& clicker, ClickType click) {
            if (click == ClickType::shift_right)
              return confirm_giving_up(clicker, words, worlds, world, name);
            worlds.enter(clicker, world.id);
          }};
}

}  // namespace

void show_worlds(Player& player, const Messages& words, const Worlds& worlds) {
  worlds.list(player, [&words, &worlds](Player& asker, const std::vector<ListedWorld>& listed) {
    constexpr int most_listed = 45;
    Menu menu{words("worlds.title")};
    menu.buttons[4] = {icon(words, Item::oak_sapling, "worlds.new"),
                       [&worlds](Player& owner) { worlds.create(owner, std::nullopt); }};
    for (int index = 0; index < std::min<int>(most_listed, static_cast<int>(listed.size()));
         ++index) {
      menu.buttons[menu_columns + index] = world_button(asker, words, worlds, listed[index]);
    }
    show_menu(asker, std::move(menu));
  });
}

}  // namespace rampart::refuge
