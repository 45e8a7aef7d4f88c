#include "plugins/refuge/play/screens/skill_menu.hpp"

#include "plugins/api/buttons.hpp"
#include "plugins/refuge/play/common/notices.hpp"
#include "plugins/refuge/rules/progress.hpp"

namespace rampart::refuge {
namespace {

constexpr std::array<Item, skill_names.size()> skill_icons{
    Item::anvil,         Item::spyglass,     Item::redstone_torch,
    Item::bricks,        Item::crossbow,     Item::writable_book,
    Item::fern,          Item::rotten_flesh, Item::glistering_melon_slice,
    Item::leather_boots, Item::ghast_tear,   Item::totem_of_undying,
    Item::iron_axe,      Item::bow,          Item::feather,
    Item::shield,        Item::bone,         Item::blaze_powder};

constexpr std::array<std::string_view, 5> status_names{"known", "open", "needs_point", "needs_tier",
                                                       "excluded"};

std::string key_of(Skill skill) {
  return "skill." + name_in(skill_names, skill);
}

/// A choice is for good, so it is confirmed.
void confirm_skill(Player& player, const Catalog& catalog, const WorldState& state,
                   Character& character, Skill skill) {
  const Messages& words = catalog.words();
  const auto choose = [&, skill](Player& chooser, const DialogAnswers&) {
    const int points = skill_points(catalog.content().story, state);
    if (status_of(skill, character.skills, points) != SkillStatus::open) return;
    character.skills.insert(skill);
    chooser.play_sound({Sound::entity_player_levelup, 0.7F, 1.3F});
    show_skills(chooser, catalog, state, character);
  };
  const Text rival = words(key_of(rival_of(skill)) + ".name");
  show_dialog(player, {.title = words(key_of(skill) + ".name"),
                       .body = {words(key_of(skill) + ".hint"),
                                words(tier_of(skill) == 2 ? "skill.closes_all" : "skill.closes",
                                      {{"name", rival}})},
                       .buttons = {{words("skill.choose"), choose}},
                       .columns = 1});
}

}  // namespace

void show_skills(Player& player, const Catalog& catalog, const WorldState& state,
                 Character& character) {
  constexpr std::array branch_icons{Item::piston, Item::golden_apple, Item::iron_sword};
  const Messages& words = catalog.words();
  const int points = skill_points(catalog.content().story, state);
  const int left = std::max(points - static_cast<int>(character.skills.size()), 0);
  Menu menu{words("skill.title", {{"points", left}}), 6};
  for (std::size_t branch = 0; branch < branch_names.size(); ++branch) {
    menu.buttons[static_cast<int>(branch) * 2 * menu_columns] = {
        icon(words, branch_icons[branch], "branch." + std::string{branch_names[branch]})};
  }
  for (std::size_t index = 0; index < skill_names.size(); ++index) {
    const auto skill = static_cast<Skill>(index);
    const SkillStatus status = status_of(skill, character.skills, points);
    Menu::Button button{
        {.type = status == SkillStatus::excluded ? Item::barrier : skill_icons[index],
         .name = words(key_of(skill) + ".name"),
         .lore = {words(key_of(skill) + ".hint"),
                  words("skill.is." + name_in(status_names, status))},
         .glint = status == SkillStatus::known,
         .hidden = TooltipPart::details}};
    if (status == SkillStatus::open) {
      button.on_click = [&, skill](Player& chooser) {
        confirm_skill(chooser, catalog, state, character, skill);
      };
    }
    // A branch is a row, in which rivals stand side by side.
    const int column = 1 + 3 * tier_of(skill) + static_cast<int>(index % 2);
    menu.buttons[static_cast<int>(branch_of(skill)) * 2 * menu_columns + column] =
        std::move(button);
  }
  open_screen(player, std::move(menu));
}

}  // namespace rampart::refuge
