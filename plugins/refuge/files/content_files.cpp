#include "plugins/refuge/files/content_files.hpp"

#include "plugins/refuge/files/readers.hpp"

namespace rampart::refuge {

Content read_content(const std::function<Entry(const std::string&)>& open) {
  const Entry items = open("items.yml"), recipes = open("recipes.yml"), loot = open("loot.yml"),
              survivors = open("survivors.yml");
  References references;
  references.declare(Sort::part, items["groups"]);
  references.declare(Sort::item, items["items"]);
  references.declare(Sort::recipe, recipes);
  references.declare(Sort::table, loot["tables"]);
  references.declare(Sort::survivor, survivors);
  references.declare(Sort::creature, open("creatures.yml")["kinds"]);

  Content content;
  read_items(items, references, content);
  read_recipes(recipes, references, content);
  read_loot(loot, references, content);
  read_survivors(survivors, references, content);
  read_story(open("story.yml"), references, content);
  return content;
}

}  // namespace rampart::refuge
