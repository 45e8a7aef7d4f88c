#pragma once

#include "plugins/refuge/files/references.hpp"

// Each of these reads one file into `content`, and they run in this order.
namespace rampart::refuge {

void read_items(const Entry& file, const References& references, Content& content);
void read_recipes(const Entry& file, const References& references, Content& content);
void read_loot(const Entry& file, const References& references, Content& content);
void read_survivors(const Entry& file, const References& references, Content& content);
void read_story(const Entry& file, const References& references, Content& content);

using Sort = References::Sort;

}  // namespace rampart::refuge
