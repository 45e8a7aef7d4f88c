#include "eternaltd/match/buttons.hpp"

namespace etd {
namespace {

constexpr const char* kept_menu = "eternaltd:match_menu";

}  // namespace

void show_menu(rampart::Player& player, rampart::Menu menu) {
  for (auto& [slot, button] : menu.buttons) {
    button.on_click = [act = std::move(button.on_click)](rampart::Player& clicker) {
      clicker.keep(kept_menu, {});
      act(clicker);
    };
    menu.rows = slot / menu_columns + 1;
  }
  player.keep(kept_menu, player.open_menu(std::move(menu)));
}

rampart::ItemStack icon(const rampart::Messages& words, rampart::Item type, const std::string& key,
                        const std::vector<rampart::TextArgument>& arguments) {
  return {.type = type,
          .name = words(key + ".name", arguments),
          .lore = {words(key + ".hint", arguments)}};
}

}  // namespace etd
