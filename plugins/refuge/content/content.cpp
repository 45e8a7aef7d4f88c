#include "plugins/refuge/content/content.hpp"

#include <algorithm>

namespace rampart::refuge {
namespace {

template <class Value>
const Value* with_id(const std::vector<Value>& values, std::string_view id) {
  const auto found = std::ranges::find(values, id, &Value::id);
  return found != values.end() ? &*found : nullptr;
}

}  // namespace

const ItemKind* Content::item(std::string_view id) const {
  const auto found = items.find(id);
  return found != items.end() ? &found->second : nullptr;
}

const Recipe* Content::recipe(std::string_view id) const {
  return with_id(recipes, id);
}

const Survivor* Content::survivor(std::string_view id) const {
  return with_id(survivors, id);
}

const Text& Content::name_of(std::string_view what) const {
  const ItemKind* kind = item(what);
  return kind != nullptr ? kind->name : groups.at(std::string{what});
}

}  // namespace rampart::refuge
