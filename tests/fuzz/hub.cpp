#include "server/host/hub/file/layout_reader.hpp"
#include "server/host/hub/file/skin.hpp"
#include "server/host/hub/file/yaml_rewrite.hpp"
#include "server/host/hub/zone.hpp"
#include "tests/fuzz/target.hpp"

namespace rampart::fuzz {

// The input is tried as hub.yml, which commands then edit, and as the profile of a skin.
bool accepts(std::string_view input) {
  using server::YamlTree;
  const auto skin = unless_refused<std::exception>([&] { return server::skin_in_profile(input); });
  const server::HubLayout layout = server::read_layout(input);
  for (const server::Fixture& fixture : layout.fixtures) {
    const auto zone = server::zone_of(fixture);
    expect(!zone || zone->contains((zone->low + zone->high) * 0.5), "a zone is not empty");
  }
  const auto edited = unless_refused<server::LineFault>([&] {
    return server::rewrite_yaml(input, [](YamlTree& root) {
      root["spawn"].set("1, 2, 3");
      for (YamlTree& hologram : root["holograms"].children) hologram.erase("scale");
      for (YamlTree& npc : root["npcs"].children) npc["message"].set("&a# \"");
    });
  });
  if (!layout.faults.empty()) return skin.has_value();
  expect(!edited || server::read_layout(*edited).spawn.has_value(), "an edit is read back");
  return true;
}

std::vector<std::string> seeds() {
  return {committed("config/server/hub.yml"),
          "npcs:\n  a: # first\n    at: 1.5, 65, 2, 90, 0\n    lines:\n    - '&aHi'\n",
          "npcs:\n  a:\n    at: 0 0 0\n    skin: Notch\n    console: |\n      say {player}\n",
          "holograms: {a: {at: [0, 1, 2], lines: [x], scale: 2}}\n",
          "portals:\n  a: {from: 0 0 0, to: 1 2 0, block: nether_portal, teleport: 0 9 0}\n",
          "leaderboards:\r\n  a: {at: 0 0 0, scores: bunny, period: daily, places: 3}\r\n",
          "launchpads:\n  a: {at: 0 0 0, power: 1.5}\narea: -9 -9 9 9\n",
          R"({"properties": [{"name": "textures", "value": "QQ==", "signature": "Qg=="}]})"};
}

}  // namespace rampart::fuzz
