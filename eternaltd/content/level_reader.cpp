#include "eternaltd/content/level_reader.hpp"

#include <fmt/core.h>

#include "eternaltd/content/config_reader.hpp"
#include "eternaltd/content/limits.hpp"
#include "eternaltd/content/spelling.hpp"

namespace etd::content {
namespace {

constexpr std::string_view keys[] = {
    "isEnabled", "levelName",      "levelDescription",    "wavesConfigFile",
    "layout",    "theme",          "environment",         "startingGold",
    "lives",     "highscoreWave",  "highscorePlayerName", "waveCount",
    "worldName", "levelLocations", "startLocation",       "endLocation"};
constexpr std::string_view world_keys[] = {"worldName", "levelLocations", "startLocation",
                                           "endLocation"};
/// Indexed by rampart::Environment.
constexpr std::string_view environment_names[] = {"NORMAL", "NETHER", "THE_END"};

void refuse_world(const Fields& fields) {
  for (const std::string_view key : world_keys) {
    const YamlNode* node = fields.filled(key);
    if (!node) continue;
    throw Fault(node->line,
                fields.find("layout")
                    ? "a level has a 'layout' or a world, not both; remove " + quote(node->key)
                    : "only levels with a 'layout' are supported, not those that play in a "
                      "world folder");
  }
}

/// From a list of rows, or from a `|` block with a row on each line.
Field read_layout(const YamlNode& layout) {
  std::vector<std::string> rows;
  std::vector<int> lines;
  for (const YamlNode& item : items_of(layout)) {
    if (item.kind != YamlNode::Kind::text) {
      throw Fault(item.line, fmt::format("row {} of 'layout' is no text; put it in double quotes",
                                         rows.size() + 1));
    }
    int line = item.text.find('\n') == std::string::npos ? item.line : item.line + 1;
    for (const std::string_view row : split(trimmed(item.text), '\n')) {
      if (std::ssize(rows) == limits::side || std::ssize(row) > limits::side) {
        throw Fault(line, fmt::format("a layout has at most {0} rows of {0} cells", limits::side));
      }
      rows.push_back(upper_case(row));
      lines.push_back(line++);
    }
  }
  try {
    return Field::from_layout(rows);
  } catch (const FieldError& error) {
    throw Fault(error.cell ? lines.at(static_cast<std::size_t>(error.cell->row)) : layout.line,
                error.what());
  }
}

void read_looks(const Fields& fields, LevelFile& level) {
  if (const YamlNode* node = fields.filled("levelName")) {
    level.name = rampart::Text::formatted(trimmed(text_of(*node)));
  }
  if (const YamlNode* node = fields.filled("levelDescription")) level.description = lines_of(*node);
  if (const YamlNode* node = fields.filled("theme")) {
    level.theme = static_cast<Theme>(choice_of(*node, theme_names));
  }
  if (const YamlNode* node = fields.filled("environment")) {
    level.environment = static_cast<rampart::Environment>(choice_of(*node, environment_names));
  }
}

HighScore read_high_score(const Fields& fields) {
  HighScore record;
  if (const YamlNode* node = fields.filled("highscoreWave")) {
    record.wave = static_cast<int>(integer_of(*node, 0, max_wave));
  }
  if (const YamlNode* node = fields.filled("highscorePlayerName")) record.player = text_of(*node);
  return record;
}

}  // namespace

std::optional<LevelFile> read_level(const std::string& id, const YamlNode& root, Balance balance,
                                    const FindWaves& find_waves, const Report& report) {
  const Fields fields{root, keys, report};
  if (!fields.enabled()) return std::nullopt;
  refuse_world(fields);
  LevelFile level{.id = id, .name = id, .high_score = read_high_score(fields)};
  read_looks(fields, level);
  read_balance(fields, balance);
  Level rules{.field = read_layout(fields.required("layout")), .balance = balance};

  const WavesFile& waves = find_waves(fields.required("wavesConfigFile"));
  if (!waves.enabled) return std::nullopt;
  rules.waves = waves.waves;
  rules.sudden_death = waves.sudden_death;
  rules.base_amount = waves.base_amount.value_or(rules.base_amount);
  level.prewave_messages = waves.prewave_messages;
  level.wave_messages = waves.wave_messages;
  level.rules = std::make_shared<const Level>(std::move(rules));
  return level;
}

}  // namespace etd::content
