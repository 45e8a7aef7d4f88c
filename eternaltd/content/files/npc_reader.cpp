#include "eternaltd/content/files/npc_reader.hpp"

#include <algorithm>

#include "eternaltd/content/files/limits.hpp"
#include "eternaltd/content/files/location.hpp"
#include "eternaltd/content/files/mobs.hpp"
#include "eternaltd/content/files/spelling.hpp"

namespace etd::content {
namespace {

constexpr std::string_view npc_keys[] = {"isEnabled", "name",     "description", "entityType",
                                         "item",      "location", "offset",      "levels",
                                         "theme",     "tutorial", "leaderboard", "server"};

rampart::EntityType read_type(const YamlNode& node) {
  const std::optional<rampart::EntityType> type = find_entity_type(text_of(node));
  if (type == rampart::EntityType::mannequin || (type && rampart::facts_of(*type).mob))
    return *type;
  std::vector<std::string_view> names = mob_names();
  names.emplace_back("mannequin");
  throw Fault(node.line, quote(node.text) + " is neither a mob nor a mannequin" +
                             suggestion(node.text, names));
}

void read_place(const Fields& fields, NpcFile& npc) {
  const YamlNode* location = fields.filled("location");
  const YamlNode* offset = fields.filled("offset");
  if (location && offset) throw Fault(offset->line, "give a 'location' or an 'offset', not both");
  if (!location && !offset) throw Fault(0, "'location' or 'offset' is missing");
  const WrittenLocation place = location_of(offset ? *offset : *location);
  npc.position = place.position;
  npc.rotation = place.rotation;
  npc.from_spawn = offset != nullptr;
}

/// The levels keep the order of the list. Those that are disabled or broken are left out.
std::vector<const LevelFile*> named_levels(const YamlNode& list, const Content& content,
                                           std::span<const std::string_view> level_ids,
                                           const Report& report) {
  std::vector<const LevelFile*> levels;
  for (const YamlNode& item : items_of(list)) {
    const std::string id = id_of(text_of(item));
    if (std::ranges::count(level_ids, id) == 0) {
      report.warn(item.line,
                  "there is no " + quote(item.text) + " in levels/" + suggestion(id, level_ids));
    }
    const LevelFile* level = content.find(id);
    if (level && std::ranges::count(levels, level) == 0) levels.push_back(level);
  }
  return levels;
}

void keep_matching(std::vector<const LevelFile*>& levels, const Fields& fields) {
  if (const YamlNode* node = fields.filled("theme")) {
    const auto theme = static_cast<Theme>(choice_of(*node, theme_names));
    std::erase_if(levels, [theme](const LevelFile* level) {
      return level->theme != theme || !level->world.empty();
    });
  }
  if (const YamlNode* node = fields.filled("tutorial")) {
    const bool wanted = boolean_of(*node);
    std::erase_if(levels, [wanted](const LevelFile* level) { return level->tutorial != wanted; });
  }
}

}  // namespace

std::optional<NpcFile> read_npc(const YamlNode& root, const Content& content,
                                std::span<const std::string_view> level_ids, const Report& report) {
  const Fields fields{root, npc_keys, report};
  if (!fields.enabled()) return std::nullopt;
  NpcFile npc{.name = rampart::Text::formatted(trimmed(text_of(fields.required("name"))))};
  if (const YamlNode* node = fields.filled("description")) npc.description = lines_of(*node);
  if (const YamlNode* node = fields.filled("entityType")) npc.type = read_type(*node);
  if (const YamlNode* node = fields.filled("item")) npc.held_item = item_of(*node);
  if (const YamlNode* node = fields.filled("leaderboard")) {
    npc.leaderboard_places = static_cast<int>(integer_of(*node, 0, limits::leaderboard_places));
  }
  read_place(fields, npc);
  if (const YamlNode* node = fields.filled("server")) {
    npc.server = text_of(*node);
    if (npc.server.size() > 255) throw Fault(node->line, "a server's name has at most 255 bytes");
    return npc;
  }

  const YamlNode* list = fields.find("levels");
  std::vector<const LevelFile*> levels =
      list ? named_levels(*list, content, level_ids, report) : content.in_menu_order();
  keep_matching(levels, fields);
  if (levels.empty()) return std::nullopt;
  for (const LevelFile* level : levels) npc.levels.push_back(level->id);
  return npc;
}

}  // namespace etd::content
