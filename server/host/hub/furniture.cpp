#include "server/host/hub/furniture.hpp"

#include "plugins/api/events.hpp"
#include "plugins/api/hub_events.hpp"
#include "plugins/api/npc.hpp"
#include "server/host/game_menu.hpp"
#include "server/host/hub/actions.hpp"
#include "server/host/hub/fixture_view.hpp"
#include "server/host/hub/zone.hpp"
#include "server/host/scores/hub_signs.hpp"
#include "server/world/player/world_player.hpp"

namespace rampart::server {
namespace {

// The NPC that opens the menu hovers within reach in front of the spawn.
constexpr Vec3 menu_npc_offset{1, 0.7, 2.5};
// Within this time a player may use a few fixtures, each once. A held mouse button clicks five
// times a second, and a modified client as often as it likes.
constexpr Ticks use_window{10};
constexpr std::size_t most_uses_in_window = 3;

class Furniture final : public Game {
 public:
  Furniture(Hub& hub, HostedWorld& world)
      : hub_(hub),
        world_(world),
        signs_(hub.parts().registry, hub.parts().boards, hub.parts().say, world),
        clicks_(on_entity_click(world, std::bind_front(&Furniture::click, this))) {
    follow_layout();
    handles_ += world.on([this](const HubLayoutChanged&) { follow_layout(); });
    handles_ += world.on([this](const PluginsChanged&) { follow_games(); });
    handles_ += world.on([this](const HubScoresChanged&) { signs_.refresh(); });
    handles_ += world.on([this](const PlayerEntered& entered) { leave_portals(entered.player); });
    handles_ += world.on([this](const PlayerLeft& left) { uses_.erase(&left.player); });
  }

 private:
  struct Shown {
    const Fixture* fixture;
    FixtureView view;
  };
  struct Trigger {
    Zone zone;
    const Fixture* fixture;
  };
  struct Use {
    const Fixture* fixture;
    Ticks time;
  };

  void follow_layout() {
    // What is shown points into the old layout until it has been replaced.
    const auto old_layout = std::exchange(layout_, hub_.layout());
    const Location old_spawn = world_.spawn_point();
    const auto& wanted = layout_->spawn;
    world_.move_spawn(wanted ? std::optional{hub_.spawn().in(world_.shared_map(), *wanted)}
                             : std::nullopt);
    const bool has_spawn_moved = world_.spawn_point() != old_spawn;
    if (has_spawn_moved) menu_npc_ = {};

    std::vector<Shown> old = std::exchange(shown_, {});
    triggers_.clear();
    for (const Fixture& fixture : layout_->fixtures) {
      const auto same =
          std::ranges::find_if(old, [&](const Shown& each) { return *each.fixture == fixture; });
      const bool turns = has_spawn_moved && fixture.kind == FixtureKind::npc;
      shown_.push_back({&fixture, same != old.end() && !turns ? std::move(same->view)
                                                              : show_fixture(world_, fixture)});
      if (const auto zone = zone_of(fixture)) triggers_.push_back({*zone, &fixture});
    }
    steps_ = triggers_.empty()
                 ? Handle{}
                 : world_.on({.priority = ListenerPriority::last, .skip_cancelled = true},
                             [this](const PlayerMove& move) { step(move); });
    follow_games();
    if (has_spawn_moved) world_.emit(HubSpawnMoved{});
  }

  void follow_games() {
    if (!layout_->has_games_npc || hub_.parts().registry.current()->games.empty()) {
      menu_npc_ = {};
    } else if (!menu_npc_) {
      menu_npc_ = spawn_menu_npc();
    }
    signs_.arrange(*layout_);
  }

  Entity spawn_menu_npc() {
    const Location location{world_.spawn_point().position + menu_npc_offset,
                            {.yaw = rotation_along(menu_npc_offset * -1).yaw}};
    Entity npc = world_.spawn({.type = EntityType::allay, .location = location});
    npc.set(meta::custom_name, hub_.parts().say("games.usher"));
    npc.set(meta::custom_name_visible, true);
    npc.equip(EquipmentSlot::main_hand, {.type = Item::compass});
    return npc;
  }

  bool click(Player& player, EntityId entity) {
    if (menu_npc_ && menu_npc_.id() == entity) {
      open_games_menu(hub_.parts().registry, hub_.parts().say, player);
      return true;
    }
    const auto clicked = std::ranges::find_if(shown_, [entity](const Shown& each) {
      return each.view.target && each.view.target.id() == entity;
    });
    if (clicked == shown_.end()) return false;
    const double distance = (player.eye_position() - clicked->fixture->at.position).length();
    if (distance <= clicked->view.reach) use(*clicked->fixture, player);
    return true;
  }

  void step(const PlayerMove& move) {
    const Vec3 from = move.from.position, to = move.to.position;
    if (from == to || move.player.game_mode() == GameMode::spectator) return;
    const auto entered = std::ranges::find_if(
        triggers_, [&](const Trigger& each) { return each.zone.is_entered(from, to); });
    if (entered == triggers_.end()) return;
    const Fixture& fixture = *entered->fixture;
    use(fixture, move.player);
    // A teleport would end the flight, so the push comes after the actions.
    if (fixture.kind == FixtureKind::launch_pad &&
        move.player.has_permission(fixture.actions.permission)) {
      launch(fixture, move.player, move.to.rotation);
    }
  }

  void use(const Fixture& fixture, Player& user) {
    WorldPlayer& player = world_.member(user);
    if (player.is_leaving() || fixture.actions == FixtureActions{}) return;
    std::vector<Use>& recent = uses_[&player];
    std::erase_if(recent,
                  [this](const Use& each) { return world_.age() - each.time >= use_window; });
    if (recent.size() >= most_uses_in_window ||
        std::ranges::count(recent, &fixture, &Use::fixture) > 0) {
      return;
    }
    recent.push_back({&fixture, world_.age()});
    run_actions(hub_, fixture, player);
  }

  // Players come back to where they left. That may be in the portal that took them, with no way out
  // of its pit but through it.
  void leave_portals(Player& player) const {
    const bool is_in_portal = std::ranges::any_of(triggers_, [&](const Trigger& each) {
      return each.fixture->kind == FixtureKind::portal &&
             each.zone.contains(player.location().position);
    });
    if (is_in_portal) player.teleport(world_.spawn_point());
  }

  Hub& hub_;
  HostedWorld& world_;
  std::shared_ptr<const HubLayout> layout_;
  std::vector<Shown> shown_;
  std::vector<Trigger> triggers_;
  std::map<const Player*, std::vector<Use>> uses_;
  Entity menu_npc_;
  HubSigns signs_;
  /// A world in which nobody listens to moves does not make their events.
  Handle steps_;
  Handles clicks_, handles_;
};

}  // namespace

std::unique_ptr<Game> furnish_copy(Hub& hub, World& copy) {
  return std::make_unique<Furniture>(hub, static_cast<HostedWorld&>(copy));
}

}  // namespace rampart::server
