#pragma once

#include <functional>

#include "plugins/refuge/content/content.hpp"
#include "plugins/refuge/reading/entry.hpp"

namespace rampart::refuge {

/// Reads the files of items, recipes, loot, survivors and story, which `open` returns by name.
Content read_content(const std::function<Entry(const std::string&)>& open);

}  // namespace rampart::refuge
