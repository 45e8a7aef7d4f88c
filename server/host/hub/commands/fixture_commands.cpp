#include "protocol/types/strings.hpp"
#include "server/host/command/descriptions.hpp"
#include "server/host/game_menu.hpp"
#include "server/host/hub/commands/commands.hpp"
#include "server/host/hub/commands/fixture_editor.hpp"
#include "server/host/hub/doubts.hpp"
#include "server/host/hub/file/fixture_reader.hpp"
#include "server/host/hub/file/values.hpp"

namespace rampart::server {
namespace {

using Typed = const std::string&;
using Values = FixtureEditor::Values;

/// A text is put up at the height of the operator's chest.
constexpr Vec3 above_feet{0, 1, 0};

Values at_player(FixtureKind kind, const Player& player) {
  const auto [feet, view] = player.location();
  const bool is_text = kind == FixtureKind::hologram || kind == FixtureKind::leaderboard;
  const Placement place = is_text ? Placement{feet + above_feet} : Placement{feet, {{view.yaw}}};
  return {{"at", hub_values::written(place)}};
}

Values between(Vec3 from, Vec3 to) {
  const auto corner = [](Vec3 point) {
    return hub_values::written({{std::floor(point.x), std::floor(point.y), std::floor(point.z)}});
  };
  return {{"from", corner(from)}, {"to", corner(to)}};
}

/// Builds the command of one kind.
class FixtureForms {
 public:
  FixtureForms(Hub& hub, FixtureKind kind, const std::string& name)
      : parts_(hub.parts()),
        kind_(kind),
        editor_(hub, kind, name),
        command_{.name = name, .permission = may_edit_hub},
        id_{.name = "id", .current_choices = [editor = editor_] { return editor.ids(); }} {}

  Command build() && {
    kind_ == FixtureKind::portal ? add_corner_forms() : add_place_forms();
    add_key_forms();
    if (kind_ == FixtureKind::npc || kind_ == FixtureKind::hologram) add_line_forms();
    command_.form("list")([it = editor_](Sender& reader) { it.list(reader); });
    command_.form("info",
                  id_)([it = editor_](Sender& reader, Typed id) { it.describe(reader, id); });
    command_.form("tp|teleport", id_)([it = editor_](Player& who, Typed id) { it.visit(who, id); });
    command_.form("remove|delete",
                  id_)([it = editor_](Sender& who, Typed id) { it.remove(who, id); });

    if (kind_ == FixtureKind::hologram) command_.aliases = {"holo"};
    command_.description = parts_.say("about." + command_.name);
    return described(std::move(command_), parts_.say, "fixture");
  }

 private:
  void add_corner_forms() {
    const arg::Position from{"from"}, to{"to"};
    command_.form("create", arg::Word{"id"}, from,
                  to)([it = editor_](Sender& sender, Typed id, Vec3 one, Vec3 other) {
      Values values = between(one, other);
      values.emplace_back("block", "nether_portal");
      it.create(sender, id, values);
    });
    command_.form("move", id_, from,
                  to)([it = editor_](Sender& sender, Typed id, Vec3 one, Vec3 other) {
      it.set(sender, id, between(one, other));
    });
  }

  void add_place_forms() {
    // It sets `key` to the last argument, or else to `usual`, or else to the id.
    const auto create = [&](const char* key, const char* usual = nullptr) {
      return [it = editor_, &say = parts_.say, kind = kind_, key, usual](
                 Player& player, Typed id, const std::optional<std::string>& value = {}) {
        if (!is_in_hub(say, player)) return;
        Values values = at_player(kind, player);
        values.emplace_back(key, value.value_or(usual != nullptr ? usual : id));
        it.create(player, id, values);
      };
    };
    const arg::Word new_id{"id"};
    if (kind_ == FixtureKind::launch_pad) {
      command_.form("create", new_id)(create("block", "light_weighted_pressure_plate"));
    } else if (kind_ == FixtureKind::leaderboard) {
      const arg::Word scores{"scores", {}, [&parts = parts_] { return score_ids(parts); }};
      command_.form("create", new_id, scores)(create("scores"));
    } else {
      const bool is_npc = kind_ == FixtureKind::npc;
      const auto with_text = create(is_npc ? "name" : "lines");
      command_.form("create", new_id)(with_text);
      command_.form("create", new_id, arg::Rest{is_npc ? "name" : "text"})(with_text);
    }
    command_.form("move|movehere",
                  id_)([it = editor_, &say = parts_.say, kind = kind_](Player& player, Typed id) {
      if (is_in_hub(say, player)) it.set(player, id, at_player(kind, player));
    });
  }

  void add_key_forms() {
    const arg::Word key{"key", keys_of(kind_)}, list_key{"key", list_keys_of(kind_)};
    const arg::Word game{"game", {}, [&registry = parts_.registry] { return game_ids(registry); }};
    const arg::Rest value{"value"};
    command_.form("set", id_, "game", game)([it = editor_](Sender& sender, Typed id, Typed name) {
      it.set(sender, id, {{"game", name}});
    });
    command_.form("set", id_, key,
                  value)([it = editor_](Sender& sender, Typed id, Typed name, Typed text) {
      it.set(sender, id, {{lower_case(name), text}});
    });
    command_.form("add", id_, list_key,
                  value)([it = editor_](Sender& sender, Typed id, Typed name, Typed text) {
      it.add(sender, id, lower_case(name), text);
    });
    command_.form("unset", id_, key)(
        [it = editor_](Sender& sender, Typed id, Typed name) { it.unset(sender, id, name); });
  }

  void add_line_forms() {
    const arg::Integer line{"line", 1};
    const arg::Rest words{"text"};
    command_.form("addline", id_, words)([it = editor_](Sender& sender, Typed id, Typed text) {
      it.add(sender, id, "lines", text);
    });
    command_.form("setline", id_, line,
                  words)([it = editor_](Sender& sender, Typed id, int number, Typed text) {
      it.set_line(sender, id, number, text);
    });
    command_.form("removeline", id_, line)([it = editor_](Sender& sender, Typed id, int number) {
      it.set_line(sender, id, number, std::nullopt);
    });
  }

  const HubParts& parts_;
  FixtureKind kind_;
  FixtureEditor editor_;
  Command command_;
  arg::Word id_;
};

}  // namespace

std::vector<Command> fixture_commands(Hub& hub) {
  std::vector<Command> commands;
  for (std::size_t index = 0; index < fixture_sections.size(); ++index) {
    // A command has its section's name, without the s.
    const std::string_view section = fixture_sections[index];
    const std::string name{section.substr(0, section.size() - 1)};
    commands.push_back(FixtureForms{hub, static_cast<FixtureKind>(index), name}.build());
  }
  return commands;
}

}  // namespace rampart::server
