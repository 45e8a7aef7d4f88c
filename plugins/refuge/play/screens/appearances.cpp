#include "plugins/refuge/play/screens/appearances.hpp"

#include <fmt/format.h>

#include "plugins/refuge/play/common/notices.hpp"

namespace rampart::refuge {
namespace {

// Saves hold indices into these lists, so new choices go at their ends.

/// The tallest still fits through a door.
constexpr std::array heights{0.88, 0.94, 1.0, 1.04, 1.08};

struct Shade {
  const char* name;
  std::uint32_t cloth;
  Color text;
};
constexpr std::array<Shade, 10> shades{{{"brown", 0x6B4A2E, Color::white},
                                        {"gray", 0x4A4F52, Color::gray},
                                        {"black", 0x1D1D21, Color::dark_gray},
                                        {"white", 0xD8D8D0, Color::white},
                                        {"green", 0x4C6630, Color::green},
                                        {"blue", 0x33507F, Color::blue},
                                        {"cyan", 0x2A8C8C, Color::aqua},
                                        {"red", 0x96302A, Color::red},
                                        {"orange", 0xD9791C, Color::gold},
                                        {"purple", 0x6D3A92, Color::light_purple}}};

constexpr std::array emblems{TrimPattern::sentry, TrimPattern::wayfinder, TrimPattern::raiser,
                             TrimPattern::rib,    TrimPattern::bolt,      TrimPattern::wild,
                             TrimPattern::tide,   TrimPattern::eye};
constexpr std::array metals{TrimMaterial::copper,   TrimMaterial::iron,     TrimMaterial::gold,
                            TrimMaterial::redstone, TrimMaterial::lapis,    TrimMaterial::emerald,
                            TrimMaterial::amethyst, TrimMaterial::netherite};

template <class Choices, class Label>
ChoiceInput input_of(const Messages& words, const char* key, int chosen, const Choices& choices,
                     Label label) {
  ChoiceInput input{key, words(std::string{"look."} + key), {}, chosen};
  for (const auto& choice : choices) input.options.push_back(label(choice));
  return input;
}

}  // namespace

Appearances::Appearances(gameplay::Gameplay& gameplay, const Catalog& catalog, Crew& crew)
    : gameplay_(gameplay), catalog_(catalog), crew_(crew), teams_(gameplay.world()) {
  World& world = gameplay.world();
  handles_ += world.on([this](const MemberEntered& entered) { apply(entered.player); });
  handles_ += world.every(second, [this] {
    for (const Crew::Member& member : crew_.present()) dress(member);
  });
}

void Appearances::show_choices(Player& player) {
  const Messages& words = catalog_.words();
  const Appearance& now = crew_.character(player).appearance;
  const auto meters = [](double scale) { return Text{fmt::format("{:.0f} cm", 175 * scale)}; };
  const auto color = [](const Shade& shade) {
    return Text::vanilla(std::string{"color.minecraft."} + shade.name).colored(shade.text);
  };
  const auto emblem = [](TrimPattern it) {
    return Text::vanilla(fmt::format("trim_pattern.minecraft.{}", name_of(it)));
  };
  const auto metal = [](TrimMaterial it) {
    return Text::vanilla(fmt::format("trim_material.minecraft.{}", name_of(it)));
  };
  const auto keep = [this](Player& chooser, const DialogAnswers& answers) {
    crew_.character(chooser).appearance = {answers.choice("height"),   answers.choice("coat"),
                                           answers.choice("trousers"), answers.choice("emblem"),
                                           answers.choice("metal"),    answers.choice("name")};
    apply(chooser);
  };
  show_dialog(player, {.title = words("look.title"),
                       .body = {words("look.about")},
                       .inputs = {input_of(words, "height", now.height, heights, meters),
                                  input_of(words, "coat", now.coat, shades, color),
                                  input_of(words, "trousers", now.trousers, shades, color),
                                  input_of(words, "emblem", now.emblem, emblems, emblem),
                                  input_of(words, "metal", now.metal, metals, metal),
                                  input_of(words, "name", now.name_color, shades, color)},
                       .buttons = {{words("look.done"), keep}},
                       .columns = 1});
}

void Appearances::apply(Player& player) {
  Character& character = crew_.character(player);
  player.set(Attribute::scale, heights.at(character.appearance.height));
  teams_[player] =
      gameplay_.world().add_team({.color = shades.at(character.appearance.name_color).text});
  teams_[player]->add(player.id());
  dress({player, character});
}

// Dyes and trims are not saved with the items, so clothes take the look of whoever wears them.
void Appearances::dress(const Crew::Member& member) {
  const Appearance& look = member.character.appearance;
  const ArmorTrim trim{metals.at(look.metal), emblems.at(look.emblem)};
  gameplay::Creature& body = gameplay_.creature(member.player);
  for (const EquipmentSlot slot : gameplay::armor_slots) {
    const ItemStack& worn = body.equipment(slot);
    const ItemKind* kind = catalog_.kind_of(worn);
    if (kind == nullptr || !kind->clothing) continue;
    const Rgb dye = kind->color.value_or(
        shades.at(slot >= EquipmentSlot::chest ? look.coat : look.trousers).cloth);
    if (worn.dye == dye && worn.trim == trim) continue;
    ItemStack dyed = worn;
    dyed.dye = dye;
    dyed.trim = trim;
    body.equip(slot, std::move(dyed));
  }
}

}  // namespace rampart::refuge
