#include "plugins/refuge/rules/crafting.hpp"
#include "shipped.hpp"

namespace rampart::refuge {
namespace {

TEST_CASE("the shipped content has what the design asks for") {
  const Content& content = shipped();
  CHECK(std::ranges::count(content.recipes, false, &Recipe::is_known_at_first) >= 40);
  CHECK(content.survivors.size() == 6);
  const auto is_find = [](const Step& step) { return step.place && step.place != Place::refuge; };
  CHECK(std::ranges::count_if(content.story.steps, is_find) == 12);
}

TEST_CASE("all that the story and the survivors ask for can be had again and again") {
  const Content& content = shipped();
  std::set<std::string> had{item_ids::foul_water};
  const auto add = [&](const LootTable& table) {
    for (const LootLine& line : table) had.insert(line.item);
  };
  for (const auto& [block, table] : content.salvage) add(table);
  for (const auto& [name, table] : content.loot) {
    if (!value_in<Stock>(stock_names, name) && name != "core") add(table);
  }
  const auto is_had = [&](const Amount& amount) {
    return std::ranges::any_of(choices_for(content, amount.what),
                               [&](const ItemKind* kind) { return had.contains(kind->id); });
  };
  for (int round = 0; round < 5; ++round) {
    for (const Recipe& recipe : content.recipes) {
      if (std::ranges::all_of(recipe.parts, is_had)) had.insert(recipe.id);
    }
  }
  for (const Recipe& recipe : content.recipes) CHECK(*had.lower_bound(recipe.id) == recipe.id);
  for (const Survivor& survivor : content.survivors) {
    for (const auto& request : survivor.requests) CHECK(std::ranges::all_of(request.wants, is_had));
  }
}

TEST_CASE("each shipped text has a Portuguese one") {
  for (const char* name : {"items.yml", "survivors.yml", "story.yml"}) {
    const std::string text = read_file(RAMPART_SOURCE_DIR "/config/refuge/" + std::string{name});
    const auto count = [&](const char* key) {
      const std::regex pattern{key};
      return std::distance(std::sregex_iterator{text.begin(), text.end(), pattern}, {});
    };
    CHECK(count("[{ ]en: ") == count("[{ ]pt: "));
  }
}

TEST_CASE("a fault in the content is named with its file, line and cause") {
  struct Fault {
    const char *file, *pattern, *replacement, *message;
  };
  const Fault fault = GENERATE(values<Fault>({
      {"recipes.yml", "wood: 3", "wod: 3", "recipes.yml:9: wod: 'wod' is no item or group"},
      {"recipes.yml", "skill: combat", "skil: combat", "recipes.yml:9: skil: 'skil' is none of"},
      {"recipes.yml", "\npick:", "\nclub:", "recipes.yml:10: club: this key stands here twice"},
      {"recipes.yml", "wood: 3", "wood: many", "recipes.yml:9: wood: it must be a whole number"},
      {"recipes.yml", "wood: 3\\}", "wood: 3", "recipes.yml:"},
      {"items.yml", "item: book", "item: boook", "item: Minecraft has nothing"},
      {"items.yml", "en: Journal,", "en: Journal, old,", "put a text that has a comma in quotes"},
      {"items.yml", "item: barrel", "item: stick", "it must be one that Minecraft can place"},
      {"items.yml", "\"#6b6a32\"", "#6b6a32", "color: it must be a colour in quotes"},
      {"survivors.yml", "Inês", "In\xEAs", "survivors.yml:11: name: this text is not UTF-8"},
      {"recipes.yml", "\nclub:.*", "", "'club' is no recipe"},
      {"loot.yml", "mangrove_roots", "mangroves", "no block of Minecraft is called 'mangroves'"},
      {"survivors.yml", "camp: garage", "camp: farm", "camp: another survivor lives there"},
      {"story.yml", "drifter: 1", "dragon: 1", "'dragon' is no creature in creatures.yml"},
      {"story.yml", "has: \\{canned", "brings: {canned", "only a step with a place can need this"},
  }));
  std::string message;
  try {
    read_edited(fault.file, fault.pattern, fault.replacement);
  } catch (const std::runtime_error& failure) {
    message = failure.what();
  }
  INFO(message);
  CHECK(message.find(fault.message) != std::string::npos);
}

}  // namespace
}  // namespace rampart::refuge
