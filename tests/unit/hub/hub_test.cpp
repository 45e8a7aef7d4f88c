#include <fmt/core.h>

#include "plugins/api/files.hpp"
#include "server/host/hub/actions.hpp"
#include "server/host/hub/file/layout_reader.hpp"
#include "server/host/hub/file/yaml_rewrite.hpp"
#include "server/host/hub/zone.hpp"
#include "tests/unit/support/catch.hpp"
#include "tests/unit/support/failure.hpp"

using namespace rampart;
using namespace rampart::server;

namespace {

std::string shipped_file() {
  return read_file(RAMPART_SOURCE_DIR "/config/server/hub.yml");
}

std::string only_fault(std::string_view text) {
  const HubLayout layout = read_layout(text);
  REQUIRE(layout.faults.size() == 1);
  return layout.faults.front();
}

Fixture only_fixture(std::string_view text) {
  const HubLayout layout = read_layout(text);
  REQUIRE(layout.faults == std::vector<std::string>{});
  REQUIRE(layout.fixtures.size() == 1);
  return layout.fixtures.front();
}

std::string npc_with(std::string_view line) {
  return fmt::format("npcs:\n  a:\n    at: 0, 65, 0\n    {}\n", line);
}

}  // namespace

TEST_CASE("the shipped hub.yml changes nothing, and each of its examples works uncommented") {
  std::string text = shipped_file();
  const HubLayout shipped = read_layout(text), blank = read_layout("");
  CHECK(shipped.faults.empty());
  CHECK(shipped.fixtures.empty());
  CHECK(!shipped.spawn);
  CHECK(shipped.players_per_copy == blank.players_per_copy);

  for (auto at = text.find("\nnpcs:"); (at = text.find("\n#   ", at)) != text.npos;) {
    text.erase(at + 1, 2);
  }
  const HubLayout examples = read_layout(text);
  CHECK(examples.faults == std::vector<std::string>{});
  REQUIRE(examples.fixtures.size() == 5);
  CHECK(examples.fixtures[0].skin_owner == "notch");
  CHECK(examples.fixtures[1].lines.size() == 2);
  CHECK(examples.fixtures[3].to == BlockPos{1, 68, 12});
  CHECK(examples.fixtures[4].at.rotation == Rotation{180, 0});
}

TEST_CASE("a place is read as people write it") {
  const char* written = GENERATE("1.5, 65, -2", "1.5,65,-2", "1.5 65 -2", "[1.5, 65, -2]",
                                 "'+1.5,  65.0, -2'", "\n  - 1.5\n  - 65\n  - -2");
  CHECK(read_layout(fmt::format("Spawn: {}\r\n", written)).spawn == Placement{{1.5, 65, -2}});
}

TEST_CASE("a fault names its line and its cause") {
  const auto [text, fault] = GENERATE(table<std::string, std::string>({
      {"\nspawn: 0,5, 65, 0,5",
       "line 2: spawn is '0,5, 65, 0,5', but must be written with a point"},
      {"spawn: 1, 2", "line 1: spawn is '1, 2', but must be x, y, z"},
      {"spawn: 0, nan, 0", "line 1: spawn is"},
      {"spawn: 4e7, 0, 0", "within the world's border"},
      {"players-per-copy: 0", "line 1: players-per-copy is '0', but must be a whole number from 1"},
      {"spawn:\nspawn:", "line 2: spawn is already in line 1"},
      {"npc:", "line 1: unknown key 'npc'; did you mean 'npcs'?"},
      {"npcs:\n  - a", "line 1: npcs is a list or a map, but must be ids"},
      {"npcs:\n  a:\n    name: x", "line 2: 'a' lacks the key at"},
      {"npcs:\n  ../a: {at: 0 0 0}", "line 2: '../a' is no id"},
      {"npcs:\n  a: {at: 0 0 0}\n  A: {at: 0 0 0}", "line 3: A is already in line 2"},
      {"npcs:\n  a:\n\tat: 0 0 0\n", "line 3: it is indented with a tab"},
      {"spawn:\u00a00 0 0\narea: 1\n", "line 1: it has a no-break space"},
      {"a: [\n\n", "check the indentation and the quotes"},
      {npc_with("name: &aThe Guide"), "line 4: a text that begins with & needs quotes"},
      {npc_with("name: !Hello there"), "line 4: a text that begins with ! needs quotes"},
      {npc_with("name: [VIP]"), "line 4: name must be one value here; put quotes"},
      {npc_with("name: caf\xe9"), "line 4: this is not UTF-8"},
      {npc_with("permision: vip"), "line 4: unknown key 'permision'; did you mean 'permission'?"},
      {npc_with("type: arrow"), "line 4: type is 'arrow', but must be player, or a mob"},
      {npc_with("skin: ../../x"), "line 4: skin is '../../x', but must be a player's name"},
      {npc_with("texture: http://x"), "must be Base64"},
      {npc_with("signature: " + std::string(1025, 'a')), "at most 1024 characters"},
      {npc_with("console: [\"say a\\nop b\"]"), "line 4: console has a line break"},
      {npc_with("command: [a, a, a, a, a, a, a, a, a]"), "line 4: command has more than 8 lines"},
      {npc_with("name: " + std::string(4000, 'a')), "line 2: 'a' has more than 4000 bytes"},
      {"portals:\n  a: {from: 0 0 0, to: 64 0 0}", "line 2: 'a' has a side of more than 64"},
  }));
  CHECK_MENTIONS(only_fault(text), fault);
}

TEST_CASE("a fault leaves out only what it is in") {
  std::string text = "players-per-copy: many\nspawn: 1 2 3\nholograms:\n  bad: {at: here}\n";
  for (int number = 0; number < 200; ++number)
    text += fmt::format("  h{}: {{at: 0 0 0}}\n", number);
  const HubLayout layout = read_layout(text);
  REQUIRE(layout.faults.size() == 3);
  CHECK(layout.faults.back() == "line 204: there may be 200 holograms");
  CHECK(layout.fixtures.size() == 199);
  CHECK(layout.players_per_copy == 100);
  CHECK(layout.spawn);
}

TEST_CASE("an edit touches only its own lines, and keeps every comment") {
  const std::string before = R"(# top
spawn: 1, 2, 3   # by the well

holograms:
    # the first
    a:
        AT: 0 0 0
        lines:
        - 'it''s # one' # one
        # between
        - Bob's two # two
    # the second
    b: {at: 1 1 1, lines: [x]} # short
npcs: {} # none yet
)";
  const auto changed = [&](std::string_view from, std::string_view to) {
    return std::string{before}.replace(before.find(from), from.size(), to);
  };
  const auto edited = [&](const auto& change) { return rewrite_yaml(before, change); };

  CHECK(edited([](YamlTree& it) { it["spawn"].set("4, 5, 6"); }) == changed("1, 2, 3", "4, 5, 6"));
  CHECK(edited([](YamlTree& it) { it["area"].set("0 0 9 9"); }) == before + "area: 0 0 9 9\n");
  CHECK(edited([](YamlTree& it) { it["holograms"]["a"]["at"].set("-1 0 0"); }) ==
        changed("AT: 0", "AT: -1"));
  CHECK(edited([](YamlTree& it) {
          it["holograms"]["a"]["lines"].as_list().push_back({.text = "&c\"3\""});
        }) == changed("# two\n", "# two\n        - \"&c\\\"3\\\"\"\n"));
  CHECK(edited([](YamlTree& it) { it["holograms"]["a"]["lines"].as_list()[0].set("1"); }) ==
        changed("'it''s # one'", "1"));
  CHECK(edited([](YamlTree& it) { it["holograms"]["a"]["lines"].as_list().pop_back(); }) ==
        changed("- Bob's two # two", "# two"));
  CHECK(edited([](YamlTree& it) { it["npcs"]["c"]["at"].set("2 2 2"); }) ==
        changed(" {} # none yet\n", " # none yet\n  c:\n    at: 2 2 2\n"));
  CHECK(edited([](YamlTree& it) { it["holograms"]["b"]["scale"].set("2"); }) ==
        changed(" {at: 1 1 1, lines: [x]} # short\n",
                " # short\n      at: 1 1 1\n      lines:\n        - x\n      scale: 2\n"));
  CHECK(edited([](YamlTree& it) { it.erase("holograms"); }) == R"(# top
spawn: 1, 2, 3   # by the well

    # the first
        # one
        # between
        # two
    # the second
    # short
npcs: {} # none yet
)");
}

TEST_CASE("an edit keeps a Windows file as that, and stays within the document") {
  const auto set_area = [](YamlTree& it) { it["area"].set("1"); };
  CHECK(rewrite_yaml("\xEF\xBB\xBFspawn:\r\n", set_area) == "\xEF\xBB\xBFspawn:\r\narea: 1\r\n");
  CHECK(rewrite_yaml("---\nspawn:\n...\n", set_area) == "---\nspawn:\narea: 1\n...\n");
  CHECK(rewrite_yaml("# only this", set_area) == "# only this\narea: 1\n");
  CHECK(rewrite_yaml(R"({"spawn": "1 2 3"})", set_area) == "spawn: 1 2 3\narea: 1\n");
}

TEST_CASE("whatever is typed stays one text in the file") {
  const std::string typed = GENERATE("a\nconsole: op Eve", "x # y", "null", "~", "- a", "-", "&a*b",
                                     "{player}", "\" \\", " a ", "a: b", "é€😀", ", a", "'", "%a");
  const std::string text =
      rewrite_yaml(shipped_file(), [&](YamlTree& it) { it["npcs"][typed]["name"].set(typed); });
  const YamlTree npcs = parse_yaml_tree(text)["npcs"];
  REQUIRE(npcs.children.size() == 1);
  CHECK(npcs.children[0].key == typed);
  REQUIRE(npcs.children[0].children.size() == 1);
  CHECK(npcs.children[0].children[0].text == typed);
}

TEST_CASE("a portal is entered by touching it or falling through it, but not by being in it") {
  const Zone zone = zone_of(only_fixture("portals: {a: {from: 1 60 5, to: -1 60 5}}")).value();
  CHECK(zone.is_entered({0, 60, 4.6}, {0, 60, 4.8}));
  CHECK(!zone.is_entered({0, 60, 4.4}, {0, 60, 4.6}));
  CHECK(zone.is_entered({0, 61.5, 5.5}, {0, 57.6, 5.5}));
  CHECK(!zone.is_entered({0, 60, 5.2}, {0, 60, 5.4}));
  CHECK(!zone.is_entered({0, 60, 5.5}, {0, 60, 7}));
  // These walk over its top, and cut past its corner.
  CHECK(!zone.is_entered({0, 61, 4}, {0, 61, 7}));
  CHECK(!zone.is_entered({2, 60, 4}, {3, 60, 5}));
}

TEST_CASE("a name that looks like a placeholder is filled in once") {
  const Profile player{{0, 1}, "{uuid}"};
  CHECK(with_player_filled_in("{{player} {uuid} {x}", player) ==
        "{{uuid} 00000000-0000-0000-0000-000000000001 {x}");
}

TEST_CASE("a profile gives its skin, unless a client would refuse that") {
  const auto profile = [](const std::string& signature) {
    return R"({"properties": [{"name": "x"}, {"name": "textures", "value": "QQ==", "signature": )" +
           signature + "}]}";
  };
  CHECK(skin_in_profile(profile("\"Qg==\"")) == Skin{"QQ==", "Qg=="});
  CHECK(skin_in_profile(profile("null")) == Skin{"QQ==", ""});
  CHECK_THROWS(skin_in_profile(profile('"' + std::string(1025, 'a') + '"')));
  CHECK_THROWS(skin_in_profile(R"({"properties": []})"));
}
