#include "server/host/hub/file/fixture_reader.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "protocol/types/strings.hpp"
#include "server/base/network.hpp"
#include "server/host/access/permissions.hpp"
#include "server/host/hub/file/skin.hpp"
#include "server/host/hub/file/values.hpp"
#include "server/storage/scores/spans.hpp"

namespace rampart::server {
namespace {

namespace value = hub_values;
using Node = const YamlTree&;

constexpr std::size_t longest_id = 32, longest_account_name = 16;
constexpr std::size_t most_lines = 32, most_commands = 8;
// A gradient makes a component of each letter, and a client refuses a text of over 2 MiB.
constexpr std::size_t most_text_bytes = 4000;
constexpr int longest_portal_side = 64;

bool is_simple_name(std::string_view text, std::size_t longest, std::string_view more = "") {
  return !text.empty() && text.size() <= longest && std::ranges::all_of(text, [more](char each) {
    const char letter = lower_case(each);
    return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || letter == '_' ||
           more.find(letter) != more.npos;
  });
}

std::vector<Text> formatted_lines(Node node) {
  std::vector<Text> texts;
  for (const std::string& line : value::lines(node, most_lines)) {
    texts.push_back(Text::formatted(line));
  }
  return texts;
}

std::vector<std::string> command_lines(Node node) {
  std::vector<std::string> commands;
  for (const std::string& line : value::lines(node, most_commands)) {
    std::string_view command = trimmed(line);
    if (command.starts_with('/')) command.remove_prefix(1);
    if (!command.empty()) commands.emplace_back(command);
  }
  return commands;
}

std::string vanilla_name(Node node) {
  std::string name = lower_case(value::word(node));
  std::ranges::replace(name, ' ', '_');
  return name;
}

template <class Result>
Result known_or_refused(Node node, std::optional<Result> found, std::string_view expected) {
  if (!found) value::refuse(node, expected);
  return *found;
}

EntityType npc_type(Node node) {
  const auto type = find_id<EntityType>(vanilla_name(node));
  if (type == EntityType::player || type == EntityType::mannequin) return EntityType::mannequin;
  if (!type || !facts_of(*type).mob) value::refuse(node, "player, or a mob such as villager");
  return *type;
}

std::string checked_word(Node node, bool (*is_valid)(std::string_view), std::string_view expected) {
  std::string text = value::word(node);
  if (!is_valid(text)) value::refuse(node, expected);
  return text;
}

std::string skin_owner(Node node) {
  const auto is_account = [](std::string_view name) {
    return is_simple_name(name, longest_account_name);
  };
  return lower_case(checked_word(node, is_account, "a player's name; a skin's data is a texture"));
}

std::string server_name(Node node) {
  const auto fits = [](std::string_view name) {
    return !name.empty() && name.size() <= longest_host;
  };
  return checked_word(node, fits, "a server's name of 1 to 255 bytes");
}

Period score_period(Node node) {
  for (const Period period : {Period::all_time, Period::daily, Period::weekly, Period::monthly}) {
    if (same_in_any_case(period_name(period), value::word(node))) return period;
  }
  value::refuse(node, "all, daily, weekly or monthly");
}

constexpr unsigned bit_of(FixtureKind kind) {
  return 1U << static_cast<unsigned>(kind);
}

constexpr unsigned of_npc = bit_of(FixtureKind::npc), of_hologram = bit_of(FixtureKind::hologram),
                   of_board = bit_of(FixtureKind::leaderboard),
                   of_portal = bit_of(FixtureKind::portal),
                   of_pad = bit_of(FixtureKind::launch_pad), of_all = ~0U;

struct FixtureKey {
  enum class Form : std::uint8_t { optional, required, list };

  std::string_view name;
  unsigned kinds;
  void (*read)(Fixture& into, Node node);
  Form form = Form::optional;
};
using enum FixtureKey::Form;

// clang-format off
constexpr FixtureKey fixture_keys[] = {
  {"at", of_all & ~of_portal, [](Fixture& it, Node node) { it.at = value::placement(node); }, required},
  {"from", of_portal, [](Fixture& it, Node node) { it.from = value::block_position(node); }, required},
  {"to", of_portal, [](Fixture& it, Node node) { it.to = value::block_position(node); }, required},
  {"scores", of_board, [](Fixture& it, Node node) { it.scores = lower_case(value::word(node)); }, required},
  {"name", of_npc, [](Fixture& it, Node node) { it.heading = Text::formatted(value::word(node)); }},
  {"title", of_board, [](Fixture& it, Node node) { it.heading = Text::formatted(value::word(node)); }},
  {"lines", of_npc | of_hologram, [](Fixture& it, Node node) { it.lines = formatted_lines(node); }, list},
  {"scale", of_hologram | of_board, [](Fixture& it, Node node) { it.scale = value::number(node, 0.1, 16); }},
  {"type", of_npc, [](Fixture& it, Node node) { it.type = npc_type(node); }},
  {"item", of_npc, [](Fixture& it, Node node) {
     it.item = known_or_refused(node, find_id<Item>(vanilla_name(node)), "an item such as bow"); }},
  {"skin", of_npc, [](Fixture& it, Node node) { it.skin_owner = skin_owner(node); }},
  {"texture", of_npc, [](Fixture& it, Node node) { it.texture = value::base64(node, longest_texture); }},
  {"signature", of_npc, [](Fixture& it, Node node) { it.signature = value::base64(node, longest_skin_signature); }},
  {"period", of_board, [](Fixture& it, Node node) { it.period = score_period(node); }},
  {"places", of_board, [](Fixture& it, Node node) { it.places = value::whole_number(node, 1, Leaderboard::places); }},
  {"block", of_portal | of_pad, [](Fixture& it, Node node) {
     it.block = known_or_refused(node, BlockState::parse(vanilla_name(node)), "a block such as glass"); }},
  {"power", of_pad, [](Fixture& it, Node node) { it.power = value::number(node, 0, 10); }},
  {"lift", of_pad, [](Fixture& it, Node node) { it.lift = value::number(node, 0, 10); }},
  {"permission", of_all, [](Fixture& it, Node node) {
     it.actions.permission = checked_word(node, is_node, "a node such as lobby.vip"); }},
  {"message", of_all, [](Fixture& it, Node node) { it.actions.messages = formatted_lines(node); }, list},
  {"console", of_all, [](Fixture& it, Node node) { it.actions.console_commands = command_lines(node); }, list},
  {"teleport", of_all, [](Fixture& it, Node node) { it.actions.teleport = value::placement(node); }},
  {"command", of_all, [](Fixture& it, Node node) { it.actions.player_commands = command_lines(node); }, list},
  {"game", of_all, [](Fixture& it, Node node) { it.actions.game = vanilla_name(node); }},
  {"server", of_all, [](Fixture& it, Node node) { it.actions.server = server_name(node); }},
};
// clang-format on

std::vector<std::string> key_names(FixtureKind kind, std::optional<FixtureKey::Form> form = {}) {
  std::vector<std::string> names;
  for (const FixtureKey& key : fixture_keys) {
    if ((key.kinds & bit_of(kind)) != 0 && form.value_or(key.form) == key.form) {
      names.emplace_back(key.name);
    }
  }
  return names;
}

std::size_t text_bytes(Node node) {
  if (is_same_key(node.key, "texture") || is_same_key(node.key, "signature")) return 0;
  std::size_t bytes = node.text.size();
  for (Node child : node.children) bytes += text_bytes(child);
  return bytes;
}

/// Returns what is wrong with the keys as a whole, if anything.
std::string conflict_in(const Fixture& it) {
  if (!it.skin_owner.empty() && !it.texture.empty()) return "has both a skin and a texture";
  if (it.type != EntityType::mannequin && !(it.skin_owner.empty() && it.texture.empty())) {
    return "is a mob, and only the type player wears a skin";
  }
  if (!it.actions.game.empty() && !it.actions.server.empty()) return "has both a game and a server";
  if (std::max({std::abs(it.to.x - it.from.x), std::abs(it.to.y - it.from.y),
                std::abs(it.to.z - it.from.z)}) >= longest_portal_side) {
    return fmt::format("has a side of more than {} blocks", longest_portal_side);
  }
  return {};
}

}  // namespace

std::vector<std::string> keys_of(FixtureKind kind) {
  return key_names(kind);
}

std::vector<std::string> list_keys_of(FixtureKind kind) {
  return key_names(kind, list);
}

std::size_t known_key(Node parent, Node child, std::span<const std::string> known) {
  const auto found = std::ranges::find_if(
      known, [&](const std::string& name) { return is_same_key(name, child.key); });
  if (found == known.end()) {
    std::string hint = value::suggestion(child.key, known);
    if (hint.empty()) hint = fmt::format("; the keys here are {}", fmt::join(known, ", "));
    throw LineFault(child.line, "unknown key " + value::in_quotes(child.key) + hint);
  }
  if (const YamlTree* first = parent.find(*found); first != &child) {
    throw LineFault(child.line, fmt::format("{} is already in line {}", *found, first->line));
  }
  return found - known.begin();
}

Fixture read_fixture(FixtureKind kind, Node entry) {
  const auto refuse = [&](std::string_view cause) {
    throw LineFault(entry.line, fmt::format("{} {}", value::in_quotes(entry.key), cause));
  };
  if (!is_simple_name(entry.key, longest_id, "-")) {
    refuse(fmt::format("is no id: use up to {} letters, digits, _ and -", longest_id));
  }
  if (entry.shape != YamlTree::Shape::map) refuse("must have its keys below it, further indented");
  if (text_bytes(entry) > most_text_bytes) {
    refuse(fmt::format("has more than {} bytes of text", most_text_bytes));
  }
  Fixture fixture{kind, entry.key};
  const std::vector<std::string> known = keys_of(kind);
  for (Node child : entry.children) {
    const std::string& name = known[known_key(entry, child, known)];
    if (child.is_empty()) continue;
    std::ranges::find(fixture_keys, name, &FixtureKey::name)->read(fixture, child);
  }
  for (const std::string& name : key_names(kind, required)) {
    const YamlTree* child = entry.find(name);
    if (child == nullptr || child->is_empty()) refuse("lacks the key " + name);
  }
  if (const std::string conflict = conflict_in(fixture); !conflict.empty()) refuse(conflict);
  return fixture;
}

}  // namespace rampart::server
