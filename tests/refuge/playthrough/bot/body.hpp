#pragma once

#include <ostream>
#include <set>

#include "plugins/api/world.hpp"
#include "plugins/gameplay/physics/walking.hpp"
#include "plugins/refuge/content/content.hpp"
#include "plugins/refuge/rules/goods.hpp"
#include "plugins/testing/fake_windows.hpp"

namespace rampart::refuge::bot {

/// Whatever takes time throws this if the player dies meanwhile.
struct Died {};

/// A client with vanilla's physics, which decides nothing. All that the bot sends goes through it.
class Body {
 public:
  static constexpr int pack_slots = 36;

  Body(testing::TestServer& server, testing::FakePlayer& client, const Content& content,
       std::ostream& diary);

  const Content& content() const { return content_; }
  const Player& player() const { return client_.player(); }
  World& world() const { return client_.player().world(); }
  testing::Screen& screen() const { return client_.screen(); }
  testing::SeenStatus& status() const { return client_.status(); }
  testing::FakeWindows mouse() const { return testing::FakeWindows{client_}; }
  std::vector<testing::SeenEntity> entities() const { return client_.entities(); }
  const gameplay::Body& physics() const { return physics_; }
  Vec3 feet() const { return physics_.position; }
  double distance_to(Vec3 point) const { return (point - feet()).length(); }
  int ticks() const { return ticks_; }
  double minutes() const { return ticks_ / 1200.0; }
  bool sidebar_has(std::string_view part) const;
  bool has_boss_bar(std::string_view start) const;
  bool knows(const Recipe& recipe) const;

  /// Writes a line of the diary. Details are written only if `REFUGE_TRACE` is set.
  void note(const std::string& line) const;
  void note_detail(const std::string& line) const;

  /// Lives for one tick with these keys held.
  void step(gameplay::Controls keys = {});
  void wait(int ticks);
  void await_revival();
  void look_at(Vec3 point) { rotation_ = rotation_along(point - player().eye_position()); }

  const ItemKind* kind_of(const ItemStack& stack) const;
  const ItemKind* kind_in(int slot) const { return kind_of(player().item(slot)); }
  Quality quality_in(int slot) const;
  /// `what` is an item or a group. The finest parts of a group are too good to hand over.
  int count(std::string_view what) const;
  /// Returns the slot of the pack whose item scores highest with its quality, if above 0.
  std::optional<int> best_slot(const std::function<double(const ItemKind&)>& score) const;
  void hold(int slot);
  bool hold(std::string_view item);
  void wear(int slot, int armor_slot);
  void throw_away(int slot);
  /// Uses the held item for so long.
  void use(int ticks);

  void click(BlockPos block);
  void click(EntityId entity);
  void strike(EntityId entity) { client_.attack(entity); }
  /// Digs with the best tool that it has, and returns whether the block is gone.
  bool dig(BlockPos block);

  /// These take as long as a quick player does. They return whether there was such a button.
  void command(const std::string& line);
  bool choose(const std::string& button);
  bool answer(const std::string& button);
  void click_slot(int slot, ClickType type = ClickType::left);
  void close();
  std::map<int, ItemStack> menu() const { return client_.menu(); }

 private:
  void tick();

  testing::TestServer& server_;
  testing::FakePlayer& client_;
  const Content& content_;
  std::ostream& diary_;
  gameplay::Body physics_;
  Rotation rotation_;
  bool is_sprinting_ = false;
  int ticks_ = 0;
};

}  // namespace rampart::refuge::bot
