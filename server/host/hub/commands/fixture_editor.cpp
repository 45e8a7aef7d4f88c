#include "server/host/hub/commands/fixture_editor.hpp"

#include "server/host/command/attempt.hpp"
#include "server/host/command/grammar.hpp"
#include "server/host/game_menu.hpp"
#include "server/host/hub/actions.hpp"
#include "server/host/hub/commands/commands.hpp"
#include "server/host/hub/file/values.hpp"
#include "server/host/hub/zone.hpp"

namespace rampart::server {
namespace {

/// Whoever holds this can do all that the console can, by way of a fixture.
constexpr const char* may_use_console = "rampart.command.hub.console";

/// A fixture's command runs with the permissions of whoever uses it, who may be an operator. So an
/// editor may plant only what they could run themselves, and nothing that edits the hub.
bool may_plant(const HubParts& parts, Player& editor, std::string_view command) {
  if (command.starts_with('/')) command.remove_prefix(1);
  const std::string filled = with_player_filled_in(command, editor.profile());
  std::string_view line = filled;
  const auto registrations = parts.registry.current();
  const Command* found = find_command(*registrations, take_word(line));
  if (found == nullptr || found->permission == may_edit_hub) return false;
  // Which form fits may depend on who runs it, so each that does must be allowed.
  const Caller caller{editor, &editor, parts.say};
  bool fits = false;
  for (const CommandForm& form : found->forms) {
    if (!Attempt{caller, form, line}.fits()) continue;
    if (!may_run(editor, *found, form) || form.permission == may_edit_hub) return false;
    fits = true;
  }
  return fits;
}

bool has_command_link(const Text& text) {
  const auto in_argument = [](const TextArgument& each) { return has_command_link(each.value); };
  return (text.actions && !text.actions->run_command.empty()) ||
         std::ranges::any_of(text.children, has_command_link) ||
         std::ranges::any_of(text.arguments, in_argument);
}

void write_values(YamlTree& entry, const FixtureEditor::Values& values) {
  for (const auto& [key, value] : values) {
    // An NPC wears one skin, so a new one replaces the old, in whichever way that was given.
    if (is_same_key(key, "skin")) entry.erase("texture");
    if (is_same_key(key, "texture")) entry.erase("skin");
    if (is_same_key(key, "skin") || is_same_key(key, "texture")) entry.erase("signature");
    if (is_same_key(key, "lines")) {
      entry[key].set({});
      entry[key].as_list().push_back({.text = value});
    } else {
      entry[key].set(value);
    }
  }
}

}  // namespace

std::vector<std::string> FixtureEditor::ids() const {
  const auto layout = hub_.layout();
  std::vector<std::string> all;
  for (const Fixture& fixture : layout->fixtures) {
    if (fixture.kind == kind_) all.push_back(fixture.id);
  }
  return all;
}

void FixtureEditor::list(Sender& reader) const {
  Text links;
  const std::vector<std::string> all = ids();
  for (const std::string& id : all) {
    links += phrase("fixture.link", id).runs_command('/' + command_ + " info " + id);
  }
  reader.send_message(all.empty() ? phrase("fixture.none", "")
                                  : say_("fixture.list", {{"count", all.size()}, {"ids", links}}));
}

void FixtureEditor::describe(Sender& reader, Id id) const {
  const auto layout = hub_.layout();
  const Fixture* fixture = find(reader, *layout, id);
  if (fixture == nullptr) return;
  reader.send_message(phrase("fixture.info", fixture->id));
  for (const YamlTree& key : layout->source.find(section_of(kind_))->find(id)->children) {
    const auto tell = [&](const std::string& name, const std::string& value) {
      reader.send_message(say_("fixture.value", {{"key", name}, {"value", value}}));
    };
    const bool is_data = is_same_key(key.key, "texture") || is_same_key(key.key, "signature");
    if (key.children.empty()) tell(key.key, is_data ? shortened(key.text) : key.text);
    for (int number = 1; const YamlTree& item : key.children) {
      tell(key.key + ' ' + std::to_string(number++), item.text);
    }
  }
}

void FixtureEditor::visit(Player& player, Id id) const {
  const auto layout = hub_.layout();
  const Fixture* fixture = find(player, *layout, id);
  if (fixture == nullptr || !is_in_hub(say_, player)) return;
  Vec3 feet = fixture->at.position;
  if (kind_ == FixtureKind::portal) {
    feet = (lowest_corner_of(fixture->from) + lowest_corner_of(fixture->to) + Vec3{1, 0, 1}) * 0.5;
    feet.y = std::min(fixture->from.y, fixture->to.y);
  }
  player.teleport({feet, fixture->at.rotation.value_or(player.location().rotation)});
}

void FixtureEditor::create(Sender& sender, Id id, const Values& values) const {
  const auto add_entry = [kind = kind_, id, values,
                          taken = phrase("fixture.taken", id)](YamlTree& root) {
    YamlTree& section = root[section_of(kind)];
    if (section.find(id) != nullptr) throw Hub::Refusal{taken};
    write_values(section[id], values);
  };
  hub_.edit(add_entry, phrase("fixture.created", id), sender.reply_later());
}

void FixtureEditor::remove(Sender& sender, Id id) const {
  change(sender, id, "fixture.removed",
         [id](YamlTree& section, YamlTree& /*entry*/) { section.erase(id); });
}

void FixtureEditor::set(Sender& sender, Id id, const Values& values) const {
  for (const auto& [key, value] : values) {
    if (!admits(sender, key, value)) return;
  }
  change(sender, id, "fixture.changed",
         [values](YamlTree& /*section*/, YamlTree& entry) { write_values(entry, values); });
}

void FixtureEditor::unset(Sender& sender, Id id, const std::string& key) const {
  const Text absent = say_("fixture.no_key", {{"id", shortened(id)}, {"key", shortened(key)}});
  change(sender, id, "fixture.changed", [key, absent](YamlTree& /*section*/, YamlTree& entry) {
    if (entry.find(key) == nullptr) throw Hub::Refusal{absent};
    entry.erase(key);
  });
}

void FixtureEditor::add(Sender& sender, Id id, const std::string& key,
                        const std::string& value) const {
  if (!admits(sender, key, value)) return;
  change(sender, id, "fixture.changed", [key, value](YamlTree& /*section*/, YamlTree& entry) {
    entry[key].as_list().push_back({.text = value});
  });
}

void FixtureEditor::set_line(Sender& sender, Id id, int number,
                             const std::optional<std::string>& text) const {
  const Text absent = say_("fixture.no_line", {{"id", shortened(id)}, {"line", number}});
  change(sender, id, "fixture.changed", [=](YamlTree& /*section*/, YamlTree& entry) {
    std::vector<YamlTree>& lines = entry["lines"].as_list();
    if (number > std::ssize(lines)) throw Hub::Refusal{absent};
    if (text) return lines[number - 1].set(*text);
    lines.erase(lines.begin() + number - 1);
  });
}

void FixtureEditor::change(Sender& sender, Id id, std::string_view done,
                           SectionChange change) const {
  const auto change_entry = [*this, id, change = std::move(change),
                             is_trusted = sender.has_permission(may_use_console)](YamlTree& root) {
    YamlTree* section = root.find(section_of(kind_));
    YamlTree* entry = section != nullptr ? section->find(id) : nullptr;
    if (entry == nullptr) throw Hub::Refusal{phrase("fixture.unknown", id)};
    // Its permission or its place may be all that keeps an editor from its console commands.
    if (!is_trusted && entry->find("console") != nullptr)
      throw Hub::Refusal{say_("fixture.console")};
    change(*section, *entry);
  };
  hub_.edit(change_entry, phrase(done, id), sender.reply_later());
}

bool FixtureEditor::admits(Sender& sender, std::string_view key, const std::string& value) const {
  if (sender.has_permission(may_use_console)) return true;
  auto* player = dynamic_cast<Player*>(&sender);
  std::string_view refusal;
  if (is_same_key(key, "console")) {
    refusal = "fixture.console";
  } else if (is_same_key(key, "command")) {
    if (player == nullptr || !may_plant(hub_.parts(), *player, value))
      refusal = "fixture.not_yours";
  } else if (is_same_key(key, "message") && has_command_link(Text::formatted(value))) {
    refusal = "fixture.no_links";
  }
  if (!refusal.empty()) sender.send_message(say_(refusal));
  return refusal.empty();
}

const Fixture* FixtureEditor::find(Sender& reader, const HubLayout& layout, Id id) const {
  for (const Fixture& fixture : layout.fixtures) {
    if (fixture.kind == kind_ && is_same_key(fixture.id, id)) return &fixture;
  }
  reader.send_message(phrase("fixture.unknown", id));
  return nullptr;
}

Text FixtureEditor::phrase(std::string_view key, Id id) const {
  return say_(key, {{"id", shortened(id)}, {"command", command_}});
}

}  // namespace rampart::server
