#include "plugins/refuge/play/screens/workshop.hpp"

#include <algorithm>

#include "plugins/api/buttons.hpp"
#include "plugins/refuge/play/base/stations.hpp"
#include "plugins/refuge/play/common/notices.hpp"
#include "plugins/refuge/rules/progress.hpp"

namespace rampart::refuge {
namespace {

constexpr int recipes_on_a_page = 45;

/// Returns the choice after `current`, or the first after the last.
const ItemKind* next_after(const std::vector<const ItemKind*>& choices, const ItemKind* current) {
  const auto index = std::ranges::find(choices, current) - choices.begin();
  return choices[(index + 1) % choices.size()];
}

}  // namespace

Workshop::Workshop(gameplay::Gameplay& gameplay, const Catalog& catalog, WorldState& state,
                   Crew& crew, const Structures& structures)
    : gameplay_(gameplay),
      catalog_(catalog),
      content_(catalog.content()),
      words_(catalog.words()),
      state_(state),
      crew_(crew),
      structures_(structures),
      clicks_(gameplay.world().on(unless_cancelled, [this](RightClick& click) {
        if (!opens_station(click)) return;
        click.cancelled = true;
        show_recipes(click.player);
      })) {}

bool Workshop::opens_station(const RightClick& click) const {
  if (!asks_to_work(click)) return false;
  const Installed* placed = structures_.machine_at(*click.block);
  if (placed == nullptr) return station_of(gameplay_.world().block_at(*click.block)).has_value();
  return placed->kind->role == Role::workbench || placed->kind->role == Role::fire;
}

Assembly Workshop::cheapest(Player& player, const Recipe& recipe) const {
  Assembly assembly;
  for (const Amount& part : recipe.parts) {
    const std::vector<const ItemKind*> choices = choices_for(content_, part.what);
    const auto found = std::ranges::find_if(choices, [&](const ItemKind* kind) {
      return player.inventory().count(catalog_.match(kind->id)) >= part.count;
    });
    assembly.parts.push_back(found != choices.end() ? *found : choices.front());
  }
  return assembly;
}

bool Workshop::is_at_station(const Player& player, const Recipe& recipe) const {
  return !recipe.station || is_near_station(gameplay_.world(), structures_, *recipe.station,
                                            player.location().position);
}

bool Workshop::can_make(Player& player, const Recipe& recipe, const Assembly& assembly) const {
  return is_at_station(player, recipe) &&
         catalog_.has(player.inventory(), cost_of(recipe, assembly));
}

ItemStack Workshop::result_icon(Player& player, const Recipe& recipe, const Assembly& assembly,
                                Text action) {
  std::vector<Text> lines{""};
  for (const Amount& each : cost_of(recipe, assembly)) {
    const int owned = player.inventory().count(catalog_.match(each.what));
    lines.push_back(
        checked(words_, owned >= each.count,
                words_("craft.part", {{"item", catalog_.list({&each, 1})}, {"owned", owned}})));
  }
  if (recipe.station) {
    lines.push_back(checked(words_, is_at_station(player, recipe),
                            words_("craft.at." + name_in(role_names, *recipe.station))));
  }
  lines.push_back(std::move(action));
  const Goods result = result_of(content_, recipe, assembly, crew_.character(player).skills);
  ItemStack icon = catalog_.icon_of(result, lines);
  icon.glint = can_make(player, recipe, assembly);
  return icon;
}

void Workshop::show_recipes(Player& player, int page) {
  std::vector<const Recipe*> known;
  for (const Recipe& recipe : content_.recipes) {
    if (knows(state_, recipe)) known.push_back(&recipe);
  }
  std::ranges::stable_partition(known, [&](const Recipe* recipe) {
    return can_make(player, *recipe, cheapest(player, *recipe));
  });
  Menu menu{words_("craft.title", {{"known", known.size()}, {"all", content_.recipes.size()}}), 6};
  const int first = page * recipes_on_a_page, count = static_cast<int>(known.size());
  for (int index = first; index < std::min(first + recipes_on_a_page, count); ++index) {
    const Recipe& recipe = *known[index];
    menu.buttons[index - first] = {
        result_icon(player, recipe, cheapest(player, recipe), words_("craft.open")),
        [this, &recipe](Player& maker) { show_assembly(maker, recipe, cheapest(maker, recipe)); }};
  }
  menu.buttons[49] = {icon(words_, Item::grindstone, "journal.take_apart"),
                      [this](Player& maker) { show_taking_apart(maker); }};
  if (count > recipes_on_a_page) {
    const int next = first + recipes_on_a_page < count ? page + 1 : 0;
    menu.buttons[53] = {icon(words_, Item::arrow, "craft.more"),
                        [this, next](Player& maker) { show_recipes(maker, next); }};
  }
  open_screen(player, std::move(menu));
}

Menu::Button Workshop::part_button(Player& player, const Recipe& recipe, const Assembly& assembly,
                                   std::size_t index) {
  const Amount& part = recipe.parts[index];
  const ItemKind& picked = *assembly.parts[index];
  const std::vector<const ItemKind*> choices = choices_for(content_, part.what);
  std::vector<Text> lines{
      words_("craft.owned", {{"owned", player.inventory().count(catalog_.match(picked.id))}})};
  if (choices.size() > 1)
    lines.push_back(words_("craft.change", {{"group", content_.name_of(part.what)}}));
  Assembly next = assembly;
  next.parts[index] = next_after(choices, &picked);
  return {catalog_.icon_of({picked.id, part.count}, lines),
          [this, &recipe, next](Player& maker) { show_assembly(maker, recipe, next); }};
}

Menu::Button Workshop::extra_button(Player& player, const Recipe& recipe,
                                    const Assembly& assembly) {
  std::vector<const ItemKind*> choices{nullptr};
  for (const auto& [id, kind] : content_.items) {
    const bool has_trait = kind.part && kind.part->trait != Trait::none;
    if (has_trait && player.inventory().count(catalog_.match(id)) > 0) choices.push_back(&kind);
  }
  Assembly next = assembly;
  next.extra = next_after(choices, assembly.extra);
  return {assembly.extra != nullptr ? catalog_.icon_of({assembly.extra->id}, {})
                                    : icon(words_, Item::gray_dye, "craft.extra"),
          [this, &recipe, next](Player& maker) { show_assembly(maker, recipe, next); }};
}

void Workshop::show_assembly(Player& player, const Recipe& recipe, const Assembly& assembly) {
  constexpr int first_part = 19, extra = 28, result = 25, back = 45;
  Menu menu{content_.name_of(recipe.id), 6};
  for (std::size_t index = 0; index < recipe.parts.size(); ++index) {
    menu.buttons[first_part + static_cast<int>(index)] =
        part_button(player, recipe, assembly, index);
  }
  if (content_.item(recipe.id)->weapon)
    menu.buttons[extra] = extra_button(player, recipe, assembly);
  menu.buttons[result - 1] = {icon(words_, Item::spectral_arrow, "craft.explain")};
  menu.buttons[result] = {
      .icon = result_icon(player, recipe, assembly, words_("craft.make")),
      .on_any_click = [this, &recipe, assembly](Player& maker, ClickType click) {
        // A double click comes after its two clicks, which have each made one.
        if (click == ClickType::double_click) return;
        make(maker, recipe, assembly, click == ClickType::shift_left ? 8 : 1);
      }};
  menu.buttons[back] = {icon(words_, Item::arrow, "craft.back"),
                        [this](Player& maker) { show_recipes(maker); }};
  open_screen(player, std::move(menu));
}

void Workshop::make(Player& player, const Recipe& recipe, const Assembly& assembly, int times) {
  if (!can_make(player, recipe, assembly)) return refuse(player, words_("craft.missing"));
  const Goods result = result_of(content_, recipe, assembly, crew_.character(player).skills);
  for (; times > 0 && catalog_.take(player.inventory(), cost_of(recipe, assembly)); --times) {
    crew_.give(player, result);
    state_.tally(Need::Kind::made, result.id, result.count);
  }
  player.play_sound({Sound::block_smithing_table_use, 0.6F});
  show_assembly(player, recipe, assembly);
}

void Workshop::show_taking_apart(Player& player) {
  Menu menu{words_("apart.title"), 6};
  for (int slot = 0; slot < 36; ++slot) {
    const ItemStack& stack = player.item(slot);
    const ItemKind* kind = catalog_.kind_of(stack);
    const auto remains =
        kind ? remains_of(content_, *kind, crew_.character(player).skills) : std::nullopt;
    if (!remains) continue;
    std::vector<Amount> parts;
    for (const Goods& part : remains->parts) parts.push_back({part.id, part.count});
    std::vector<Text> lines{"", words_(parts.empty() ? "apart.nothing" : "apart.gives",
                                       {{"items", catalog_.list(parts)}})};
    for (const std::string& id : remains->recipes) {
      if (knows(state_, *content_.recipe(id))) continue;
      lines.push_back(words_("apart.teaches", {{"name", content_.name_of(id)}}));
    }
    // Each keeps its slot, so that a second click never meets another item.
    menu.buttons[slot] = {catalog_.icon_of(catalog_.goods_of(stack), lines),
                          [this, slot, stack](Player& owner) { take_apart(owner, slot, stack); }};
  }
  menu.buttons[45] = {icon(words_, Item::arrow, "craft.back"),
                      [this](Player& maker) { show_recipes(maker); }};
  menu.buttons[49] = {icon(words_, Item::oak_sign, "apart.explain")};
  open_screen(player, std::move(menu));
}

void Workshop::take_apart(Player& player, int slot, const ItemStack& shown) {
  if (!player.item(slot).empty() && same_kind(player.item(slot), shown)) {
    const Remains remains =
        *remains_of(content_, *catalog_.kind_of(shown), crew_.character(player).skills);
    player.inventory().take_from(slot, 1);
    crew_.give(player, remains.parts);
    state_.tally(Need::Kind::taken_apart, {});
    learn(gameplay_.world(), catalog_, state_, remains.recipes);
    player.play_sound({Sound::block_grindstone_use, 0.6F});
  }
  show_taking_apart(player);
}

void Workshop::study(Player& player) {
  const Recipe* recipe = recipe_in_schematic(content_, state_.recipes, gameplay_.random());
  if (recipe == nullptr) return refuse(player, words_("craft.all_known"));
  player.inventory().take_from(player.selected_slot(), 1);
  learn(gameplay_.world(), catalog_, state_, {&recipe->id, 1});
}

}  // namespace rampart::refuge
