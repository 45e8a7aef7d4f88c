#pragma once

#include "plugins/api/messages.hpp"
#include "plugins/api/player.hpp"

// What the menus about matches have in common.
namespace etd {

inline constexpr int menu_columns = 9;

/// Opens `menu`, as tall as its buttons need. Each button closes it before it acts.
void show_menu(rampart::Player& player, rampart::Menu menu);

/// Named and described by the phrases `<key>.name` and `<key>.hint`.
rampart::ItemStack icon(const rampart::Messages& words, rampart::Item type, const std::string& key,
                        const std::vector<rampart::TextArgument>& arguments = {});

}  // namespace etd
