#pragma once

#include <algorithm>
#include <regex>

#include "plugins/api/files.hpp"
#include "plugins/api/player.hpp"
#include "plugins/refuge/land/land.hpp"
#include "plugins/refuge/rules/calendar.hpp"
#include "plugins/testing/catch.hpp"
#include "plugins/testing/fake_windows.hpp"
#include "plugins/testing/test_server.hpp"

namespace rampart::testing {

using Files = std::map<std::string, std::string>;

inline constexpr int refuge_seed = 7;

/// Returns one of the plugin's files with the first match of `pattern` replaced.
inline Files::value_type edited(const std::string& file, const std::string& pattern,
                                const std::string& replacement) {
  const std::string text = read_file(REFUGE_DEFAULTS "/" + file);
  REQUIRE(std::regex_search(text, std::regex{pattern}));
  return {"plugins/Refuge/" + file, std::regex_replace(text, std::regex{pattern}, replacement,
                                                       std::regex_constants::format_first_only)};
}

/// No creature roams, so that none disturbs a test. The view is short, which is quicker.
inline Files quiet_land(Files files = {}) {
  files.insert(edited("creatures.yml", "by_day: \\[.*\nby_night: \\[.*",
                      "by_day: [0, 0]\nby_night: [0, 0]"));
  files.emplace("server.properties", "view-distance=2\n");
  return files;
}

/// A player of The Last Refuge. They are an operator, so that a test can go straight to its
/// subject.
struct Camper {
  Camper(TestServer& test_server, const std::string& name, const std::string& language = "en_us")
      : server(test_server), client(test_server.join(name, {true, language})) {}

  Player& player() const { return client.player(); }
  World& world() const { return player().world(); }
  FakeWindows mouse() const { return FakeWindows{client}; }
  BlockPos feet() const { return block_containing(player().location().position); }

  void run(const std::string& command) const {
    client.say(command);
    server.tick(2);
  }
  void wait(int seconds) const { server.tick(seconds * Ticks::per_second); }
  void await_ground() const {
    server.tick_until([this] {
      return !world().is_hub() &&
             world().blocks().is_loaded(chunk_containing(feet() + BlockPos{-16, 0, -16})) &&
             world().blocks().is_loaded(chunk_containing(feet() + BlockPos{16, 0, 16}));
    });
    server.tick(4);
  }
  void begin() const {
    run("/refuge new " + std::to_string(refuge_seed));
    await_ground();
    mouse().cancel_dialog();
    server.tick();
  }
  void resume() const {
    run("/refuge play");
    await_ground();
  }
  void quit() const {
    run("/refuge quit");
    server.tick_until([this] { return world().is_hub(); });
  }
  void go(const std::string& site) const {
    run("/refuge go " + site);
    await_ground();
  }
  void stand(BlockPos block, Rotation rotation = {}) const {
    player().teleport({{block.x + 0.5, static_cast<double>(block.y), block.z + 0.5}, rotation});
    await_ground();
  }
  /// Puts the player on a level lawn in the air above them, and returns where they stand.
  BlockPos lawn(int radius = 6) const {
    const BlockPos middle{feet().x, 118, feet().z};
    world().blocks().fill(middle + BlockPos{-radius, -1, -radius},
                          middle + BlockPos{radius, -1, radius}, Block::dirt);
    stand(middle);
    return middle;
  }
  void set_time(Ticks time) const {
    world().sky().set_time(time);
    wait(1);
  }

  static ItemMatch item(const std::string& id) {
    return [id](const ItemStack& stack) { return stack.tag.starts_with(id + "/"); };
  }
  int count(const std::string& id) const { return player().inventory().count(item(id)); }
  int count(Item type) const { return player().inventory().count(type); }
  void give(const std::string& id, int count = 1) const {
    run("/refuge give " + id + " " + std::to_string(count));
  }
  /// Moves the first matching stack into `slot`.
  void move(const ItemMatch& match, int slot) const {
    int from = 0;
    while (from < inventory_slots && !match(player().item(from))) ++from;
    REQUIRE(from < inventory_slots);
    const ItemStack other = player().item(slot);
    player().set_item(slot, player().item(from));
    player().set_item(from, other);
  }
  void hold(const ItemMatch& match) const { move(match, player().selected_slot()); }
  void click(BlockPos block) const {
    client.use_on(block);
    server.tick(2);
  }
  void place(const std::string& id, BlockPos block) const {
    give(id);
    hold(item(id));
    click(block + BlockPos{0, -1, 0});
    REQUIRE_FALSE(world().block_at(block).is_air());
  }
  void dig(BlockPos block, int ticks = 400) const {
    client.dig(block, Face::up);
    server.tick(ticks);
    client.finish_digging(block, Face::up);
    server.tick(2);
  }
  void consume(const std::string& id) const {
    hold(item(id));
    client.use();
    server.tick(36);
  }
  void choose(std::string_view button) const {
    client.choose(button);
    server.tick(2);
  }
  void answer(std::string_view button) const {
    mouse().answer(button);
    server.tick(2);
  }
  void talk(const std::string& survivor) const {
    for (const SeenEntity& each : client.entities(EntityType::mannequin)) {
      if (each.text == survivor) client.right_click(each.id);
    }
    server.tick(2);
  }

  static bool has(const std::vector<std::string>& lines, std::string_view part) {
    return std::ranges::any_of(
        lines, [&](const std::string& line) { return line.find(part) != line.npos; });
  }
  bool heard(std::string_view part) const { return has(client.screen().chat, part); }
  bool sidebar_has(std::string_view part) const { return has(client.screen().sidebar, part); }
  bool bar_has(std::string_view part) const { return has({client.screen().action_bar}, part); }
  bool dialog_has(std::string_view part) const {
    const auto dialog = mouse().dialog();
    return dialog && has(dialog->body, part);
  }
  bool boss_bar_has(std::string_view part) const {
    return std::ranges::any_of(client.screen().boss_bars,
                               [&](auto& bar) { return has({bar.second.title}, part); });
  }

  TestServer& server;
  FakePlayer& client;
};

/// Alice, in a new world of her own.
struct NewWorld {
  explicit NewWorld(Files files = {}) : server(RAMPART_MODULES, quiet_land(std::move(files))) {
    alice.begin();
  }

  TestServer server;
  Camper alice{server, "Alice"};
  std::shared_ptr<const refuge::Land> land =
      refuge::plan_land(refuge_seed, refuge::newest_generator);
};

}  // namespace rampart::testing
