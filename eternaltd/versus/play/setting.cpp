#include "eternaltd/versus/play/setting.hpp"

#include "eternaltd/play/tools/item_stacks.hpp"
#include "eternaltd/versus/arena/tournament.hpp"

namespace etd::versus {
namespace {

/// Players look on from twice as far, where labels would be specks.
constexpr double readable_range = 22;

}  // namespace

Setting::Setting(rampart::Host& host, const content::Settings& settings, Terms numbers)
    : host(host),
      terms(std::make_shared<const Terms>(std::move(numbers))),
      map(host.add_map("versus", draw_tournament)),
      send_item(tool_item(host.messages(), "send", rampart::Item::iron_sword)),
      menu_item(tool_item(host.messages(), "versus_menu", rampart::Item::nether_star)),
      models(host),
      tools_(host.messages()) {
  for (const SideId side : both_sides) {
    content::LevelFile& level = levels_[slot_of(side)];
    level = {.id = "versus",
             .name = host.messages()("versus.name"),
             .origin = origin_of(side),
             .rules = terms->level};
    contexts_.push_back({.host = host,
                         .tools = tools_,
                         .settings = settings,
                         .level = level,
                         .map = map,
                         .full_label_range = readable_range});
  }
}

}  // namespace etd::versus
