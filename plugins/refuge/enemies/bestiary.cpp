#include "plugins/refuge/enemies/bestiary.hpp"

#include <algorithm>

namespace rampart::refuge {

using namespace creatures;

namespace {

/// These are in the order of `EquipmentSlot`.
constexpr std::array<std::string_view, 7> slot_names{"main_hand", "off_hand", "feet", "legs",
                                                     "chest",     "head",     "body"};
constexpr std::size_t most_parts = 6;

std::vector<Entry> exactly(std::size_t count, const Entry& list) {
  std::vector<Entry> elements = list.elements();
  if (elements.size() != count) list.fail("it must be a list of " + std::to_string(count));
  return elements;
}

Vec3f read_vector(const Entry& list, double lowest, double highest) {
  const std::vector<Entry> axes = exactly(3, list);
  const auto read = [&](const Entry& axis) {
    return static_cast<float>(axis.number(lowest, highest));
  };
  return {read(axes[0]), read(axes[1]), read(axes[2])};
}

Growing read_growing(const Entry& list, double highest) {
  const std::vector<Entry> ends = exactly(2, list);
  return {ends[0].number(0, highest), ends[1].number(0, highest)};
}

BodyPart read_part(const Entry& part) {
  part.allow_only({"block", "size", "at", "glows"});
  const Entry block = part["block"];
  const std::optional<BlockState> state = BlockState::parse(block.text());
  if (!state) block.fail("Minecraft has no block '" + block.text() + "'");
  return {*state, read_vector(part["size"], 0.01, 4), read_vector(part["at"], -8, 8),
          part.flag_or("glows", false)};
}

ItemStack read_worn(const Entry& worn) {
  const std::vector<Entry> words = worn.elements();
  if (words.size() != 1 && words.size() != 3) {
    worn.fail("it must be an item, or a list of an item, a trim's material and its pattern");
  }
  ItemStack item{words[0].vanilla<Item>()};
  if (words.size() == 3)
    item.trim = ArmorTrim{words[1].vanilla<TrimMaterial>(), words[2].vanilla<TrimPattern>()};
  return item;
}

Form read_form(const Entry& stage, const Form& earlier) {
  stage.allow_only({"type", "scale", "health", "damage", "speed", "learns", "wears", "parts"});
  Form form{.type = stage["type"].vanilla<EntityType>(),
            .scale = stage.number_or("scale", 1, 0.25, 4),
            .health = stage["health"].number(1, 1000),
            .damage = stage["damage"].number(0, 100),
            .speed = stage["speed"].number(0.5, 12),
            .tricks = earlier.tricks};
  const EntityFacts& facts = facts_of(form.type);
  if (!facts.mob) stage["type"].fail("it must be a living mob, such as husk");
  if (std::max(facts.width, facts.height) * form.scale > 4) {
    stage["type"].fail("at this scale it is more than 4 blocks wide or high");
  }
  if (const auto learns = stage.find("learns")) {
    for (const Entry& trick : learns->elements())
      form.tricks.set(trick.one_of<std::size_t>(trick_names));
  }
  if (const auto wears = stage.find("wears")) {
    for (const Entry& worn : wears->members()) {
      form.worn.emplace_back(worn.key_one_of<EquipmentSlot>(slot_names), read_worn(worn));
    }
  }
  if (const auto parts = stage.find("parts")) {
    for (const Entry& part : parts->elements()) form.parts.push_back(read_part(part));
    if (form.parts.size() > most_parts) parts->fail("a body has at most 6 parts");
  }
  return form;
}

Kind read_kind(const Entry& entry) {
  entry.allow_only({"loot", "icon", "voice", "weakness", "sight", "hearing", "first_day", "pack",
                    "regions", "by_day", "in_raids", "stages", "names", "tricks", "habit",
                    "advice"});
  const std::optional<Entry> loot = entry.find("loot");
  Kind kind{.id = entry.key_as_id(),
            .loot = loot ? loot->text() : entry.key(),
            .icon = entry["icon"].vanilla<Item>(),
            .voice = entry["voice"].vanilla<Sound>(),
            .weakness = entry["weakness"].one_of<Harm>(harm_names),
            .sight = entry["sight"].number(0, 32),
            .hearing = entry.number_or("hearing", 1, 0, 4),
            .first_day = entry.whole_or("first_day", 1, 1, 1000),
            .pack = entry.whole_or("pack", 1, 1, 8),
            .by_day = entry.number_or("by_day", 1, 0, 10),
            .in_raids = entry.number_or("in_raids", 0, 0, 1000)};
  if (kind.icon == Item::air) entry["icon"].fail("air cannot be seen");
  for (const Entry& region : entry["regions"].members()) {
    kind.in_regions.at(region.key_one_of<std::size_t>(region_names)) = region.number(0, 1000);
  }
  kind.habit = entry["habit"].phrase();
  kind.advice = entry["advice"].phrase();
  const std::vector<Entry> stages = exactly(stage_count, entry["stages"]),
                           names = exactly(stage_count, entry["names"]),
                           tricks = exactly(stage_count, entry["tricks"]);
  for (std::size_t index = 0; index < stages.size(); ++index) {
    kind.forms.at(index) = read_form(stages[index], index > 0 ? kind.forms.at(index - 1) : Form{});
    kind.forms.at(index).name = names[index].phrase();
    kind.forms.at(index).trick = tricks[index].phrase();
  }
  return kind;
}

}  // namespace

const Kind* Bestiary::find(std::string_view kind) const {
  const auto found = std::ranges::find(kinds, kind, &Kind::id);
  return found != kinds.end() ? &*found : nullptr;
}

int Bestiary::stage_at(double progress) const {
  return 1 + static_cast<int>(
                 std::ranges::count_if(evolves_at, [&](double at) { return progress >= at; }));
}

Bestiary read_bestiary(const Entry& file,
                       const std::function<bool(const std::string&)>& is_loot_table) {
  file.allow_only({"evolves_at", "by_day", "by_night", "raiders", "plating", "weakness", "kinds"});
  const Growing evolves_at = read_growing(file["evolves_at"], 1);
  if (evolves_at.at_last < evolves_at.at_first) {
    file["evolves_at"].fail("the third stage cannot begin before the second");
  }
  Bestiary bestiary{.evolves_at = {evolves_at.at_first, evolves_at.at_last},
                    .by_day = read_growing(file["by_day"], 60),
                    .by_night = read_growing(file["by_night"], 60),
                    .raiders = read_growing(file["raiders"], 100),
                    .plating = file["plating"].number(0, 0.9),
                    .weakness = file["weakness"].number(1, 10)};
  for (const Entry& entry : file["kinds"].members()) {
    if (bestiary.kinds.size() == most_kinds) entry.fail("there can be at most 36 kinds");
    const Kind& kind = bestiary.kinds.emplace_back(read_kind(entry));
    if (!is_loot_table(kind.loot)) {
      entry.find("loot").value_or(entry).fail("loot.yml has no table '" + kind.loot + "'");
    }
  }
  const auto always_raids = [](const Kind& kind) {
    return kind.in_raids > 0 && kind.first_day == 1;
  };
  if (std::ranges::none_of(bestiary.kinds, always_raids)) {
    file["kinds"].fail("raids need a kind whose first_day is 1 and whose in_raids is above 0");
  }
  return bestiary;
}

}  // namespace rampart::refuge
