#include <fnmatch.h>

#include "plugins/refuge/files/readers.hpp"

namespace rampart::refuge {
namespace {

LootTable read_table(const Entry& table, const References& references) {
  LootTable lines;
  for (const Entry& entry : table.members()) {
    entry.allow_only({"chance", "least", "most"});
    const int least = entry.whole_or("least", 1, 1, 64);
    lines.push_back({references.key(Sort::item, entry), entry.whole_or("chance", 100, 1, 100),
                     least, entry.whole_or("most", least, least, 64)});
  }
  return lines;
}

/// An earlier entry wins, so that a general pattern can follow its exceptions.
void add_salvage(const Entry& pattern, const LootTable& table, Content& content) {
  const std::string wanted = pattern.text();
  const std::span<const std::string_view> names = names_of<Block>();
  bool has_matched = false;
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (fnmatch(wanted.c_str(), std::string{names[index]}.c_str(), 0) != 0) continue;
    has_matched = true;
    content.salvage.try_emplace(static_cast<Block>(index), table);
  }
  if (!has_matched) pattern.fail("no block of Minecraft is called '" + wanted + "'");
}

}  // namespace

void read_loot(const Entry& file, const References& references, Content& content) {
  file.allow_only({"tables", "salvage"});
  const Entry tables = file["tables"];
  for (const Entry& table : tables.members()) {
    content.loot[table.key()] = read_table(table, references);
  }
  for (const std::string_view stock : stock_names) {
    if (!content.loot.contains(stock)) tables.fail("'" + std::string{stock} + "' is missing");
  }
  for (const Entry& entry : file["salvage"].elements()) {
    entry.allow_only({"blocks", "drops"});
    const LootTable table = read_table(entry["drops"], references);
    for (const Entry& pattern : entry["blocks"].elements()) add_salvage(pattern, table, content);
  }
}

}  // namespace rampart::refuge
