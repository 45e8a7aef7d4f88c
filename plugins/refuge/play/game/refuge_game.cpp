#include "plugins/refuge/play/game/refuge_game.hpp"

#include "plugins/gameplay/building/building.hpp"

namespace rampart::refuge {
namespace {

/// This must come before the parts are built, or they would take a crate whose block is still
/// missing for one that has been broken.
OpenedWorld with_blocks_restored(World& world, OpenedWorld opened) {
  for (const std::string& bytes : std::exchange(opened.saved.blocks, {})) {
    world.blocks().restore_changes(bytes);
  }
  return opened;
}

}  // namespace

RefugeGame::RefugeGame(Host& host, World& world, const GameData& data, const Catalog& catalog,
                       const LandLook& look, std::shared_ptr<Record> record, OpenedWorld opened)
    : id_(record->id()),
      opened_(with_blocks_restored(world, std::move(opened))),
      gameplay_(world, {.seed = state_.seed + static_cast<std::uint64_t>(state_.time)}),
      crew_(gameplay_, catalog, land_, state_),
      members_(world, catalog.words(), state_),
      structures_(gameplay_, catalog, data.limits, state_, opened_.saved.chunks),
      salvage_(gameplay_, catalog, land_, state_, structures_),
      stores_(gameplay_, catalog, land_, state_, opened_.saved.chunks),
      surroundings_(gameplay_.random(), catalog, land_, state_, crew_, structures_, salvage_),
      enemies_(gameplay_, data.bestiary, land_, surroundings_, opened_.saved.enemies,
               catalog.words()),
      climate_(gameplay_, catalog, look, state_, crew_, structures_),
      machinery_(world, land_, state_, structures_, enemies_),
      tending_(gameplay_, catalog, crew_, structures_),
      defences_(world, state_, structures_, enemies_),
      raids_(world, catalog.words(), state_, crew_, structures_, enemies_),
      zones_(gameplay_, catalog, land_, state_, crew_, structures_, raids_),
      fighting_(gameplay_, catalog, state_, crew_),
      bodies_(gameplay_, catalog, land_, state_, crew_, structures_),
      homes_(gameplay_, catalog, land_, state_, crew_, structures_, enemies_, raids_),
      survivors_(gameplay_, catalog, land_, state_, crew_, structures_),
      conversations_(gameplay_, catalog, land_, state_, crew_, survivors_),
      goals_(catalog, land_, state_, structures_, survivors_),
      terminals_(gameplay_, catalog, land_, state_, crew_, goals_, enemies_, raids_),
      workshop_(gameplay_, catalog, state_, crew_, structures_),
      appearances_(gameplay_, catalog, crew_),
      journal_(world, catalog, state_, crew_, goals_, members_, enemies_, workshop_, appearances_),
      chart_(world, catalog, land_, opened_.atlas, state_, crew_, survivors_, goals_),
      hud_(world, catalog, land_, state_, crew_, goals_),
      saver_(host, world, std::move(record), data.content.story, opened_.saved, crew_, stores_),
      clicks_(
          world.on({ListenerPriority::first}, [this](RightClick& click) { check_click(click); })) {
  gameplay_.require<gameplay::Building>();
  world.border().set_size(2 * land_radius);
}

// The library checks reach and sight only for the events that follow a click.
void RefugeGame::check_click(RightClick& click) {
  gameplay::Checks& checks = gameplay_.checks();
  if (click.player.game_mode() == GameMode::spectator) click.cancelled = true;
  if (click.block && checks.judge_click(click.player, *click.block)) click.block.reset();
  if (click.entity && checks.judge_click(click.player, *click.entity)) click.entity.reset();
}

RefugeGame* game_of(Player& player, const Messages& words) {
  auto* game = player.world().game_as<RefugeGame>();
  if (game == nullptr) player.send_message(words("not_playing").runs_command("/refuge play"));
  return game;
}

}  // namespace rampart::refuge
