#include "plugins/refuge/files/references.hpp"

namespace rampart::refuge {

void References::declare(Sort sort, const Entry& entries) {
  for (const Entry& entry : entries.members()) {
    known_.emplace(sort, entry.key_as_id());
    if (sort == Sort::item && !known_.emplace(Sort::part, entry.key()).second) {
      entry.fail("a group has this id too");
    }
  }
}

std::string References::checked(Sort sort, const Entry& entry, std::string id) const {
  constexpr std::array places{"item in items.yml",         "item or group in items.yml",
                              "recipe in recipes.yml",     "table in loot.yml",
                              "survivor in survivors.yml", "creature in creatures.yml"};
  if (known_.contains({sort, id})) return id;
  entry.fail("'" + id + "' is no " + places.at(static_cast<std::size_t>(sort)));
}

std::string References::value(Sort sort, const Entry& entry) const {
  return checked(sort, entry, entry.text());
}

std::string References::key(Sort sort, const Entry& entry) const {
  return checked(sort, entry, entry.key());
}

std::vector<std::string> References::list(Sort sort, const std::optional<Entry>& entries) const {
  std::vector<std::string> ids;
  if (!entries) return ids;
  for (const Entry& entry : entries->elements()) ids.push_back(value(sort, entry));
  return ids;
}

std::vector<Amount> References::amounts(Sort sort, const std::optional<Entry>& entries) const {
  std::vector<Amount> all;
  if (!entries) return all;
  const int most = sort == Sort::creature ? 12 : 64;
  for (const Entry& entry : entries->members()) {
    all.push_back({key(sort, entry), entry.whole(1, most)});
  }
  return all;
}

}  // namespace rampart::refuge
