#include "plugins/refuge/enemies/book.hpp"

#include <algorithm>

#include "plugins/api/buttons.hpp"
#include "plugins/refuge/enemies/learning.hpp"
#include "plugins/refuge/enemies/looks.hpp"

namespace rampart::refuge::creatures {
namespace {

ItemStack page_of(const Kind& kind, const EnemyMemory& memory, const Messages& words) {
  const auto found = memory.records.find(kind.id);
  if (found == memory.records.end()) return icon(words, Item::gray_dye, "creatures.book.unknown");
  const KindRecord& record = found->second;

  std::vector<Text> lines{kind.habit};
  // What hurts a kind is learnt by killing one.
  if (std::ranges::max(record.kills) > 0) {
    lines.push_back(words("creatures.book.weakness", {{"harm", name_of(kind.weakness, words)}}));
    lines.push_back(words("creatures.book.advice", {{"advice", kind.advice}}));
  } else {
    lines.push_back(words("creatures.book.unstudied"));
  }
  for (int stage = 1; stage <= stage_count; ++stage) {
    const auto index = static_cast<std::size_t>(stage - 1);
    lines.emplace_back("");
    if (!record.met.at(index)) {
      lines.push_back(words("creatures.book.unmet", {{"stage", stage}}));
      continue;
    }
    lines.push_back(words(
        "creatures.book.stage",
        {{"stage", stage}, {"name", kind.form(stage).name}, {"kills", record.kills.at(index)}}));
    lines.push_back(kind.form(stage).trick);
  }
  return {.type = kind.icon,
          .name = Text{kind.form(1).name}.colored(Color::gold),
          .lore = std::move(lines),
          .hidden = TooltipPart::details};
}

std::vector<ItemStack> lessons_of(const Bestiary& bestiary, const EnemyMemory& memory,
                                  const Messages& words) {
  std::vector<ItemStack> lessons;
  if (const auto harm = memory.plating) {
    lessons.push_back(
        icon(words, find_id<Item>(name_of(plating_block(*harm))).value(), "creatures.book.plating",
             {{"harm", name_of(*harm, words)}, {"percent", std::lround(100 * bestiary.plating)}}));
  }
  if (const auto places = std::ranges::count_if(memory.deadly_places, is_shunned); places > 0) {
    lessons.push_back(
        icon(words, Item::tripwire_hook, "creatures.book.places", {{"places", places}}));
  }
  if (memory.walls_held > 0) {
    lessons.push_back(icon(words, Item::ladder, "creatures.book.walls",
                           {{"percent", std::lround(100 * climber_share(memory))}}));
  }
  if (lessons.empty()) lessons.push_back(icon(words, Item::paper, "creatures.book.no_lessons"));
  return lessons;
}

}  // namespace

Text name_of(Harm harm, const Messages& words) {
  return words("creatures.harm." + std::string{harm_names.at(static_cast<std::size_t>(harm))});
}

Menu book_of(const Bestiary& bestiary, const EnemyMemory& memory, const Messages& words) {
  Menu menu{.title = words("creatures.book.title")};
  int slot = 0;
  for (const Kind& kind : bestiary.kinds) menu.buttons[slot++] = {page_of(kind, memory, words)};
  slot = ((slot - 1) / menu_columns + 2) * menu_columns;
  for (ItemStack& lesson : lessons_of(bestiary, memory, words))
    menu.buttons[slot++] = {std::move(lesson)};
  return menu;
}

}  // namespace rampart::refuge::creatures
