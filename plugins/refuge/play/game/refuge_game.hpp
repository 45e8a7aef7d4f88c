#pragma once

#include "plugins/refuge/files/game_data.hpp"
#include "plugins/refuge/play/base/defences.hpp"
#include "plugins/refuge/play/base/enemy_surroundings.hpp"
#include "plugins/refuge/play/base/machinery.hpp"
#include "plugins/refuge/play/base/tending.hpp"
#include "plugins/refuge/play/game/opened_world.hpp"
#include "plugins/refuge/play/game/saver.hpp"
#include "plugins/refuge/play/nature/bodies.hpp"
#include "plugins/refuge/play/nature/climate.hpp"
#include "plugins/refuge/play/nature/corrupted_zones.hpp"
#include "plugins/refuge/play/nature/fighting.hpp"
#include "plugins/refuge/play/nature/homes.hpp"
#include "plugins/refuge/play/people/conversations.hpp"
#include "plugins/refuge/play/people/terminals.hpp"
#include "plugins/refuge/play/screens/chart.hpp"
#include "plugins/refuge/play/screens/hud.hpp"
#include "plugins/refuge/play/screens/journal.hpp"

namespace rampart::refuge {

/// One open world. It builds the parts of the game, and hands each the others that it uses.
class RefugeGame final : public Game {
 public:
  RefugeGame(Host& host, World& world, const GameData& data, const Catalog& catalog,
             const LandLook& look, std::shared_ptr<Record> record, OpenedWorld opened);

  const std::string& id() const { return id_; }
  const Land& land() const { return land_; }
  const Crew& crew() const { return crew_; }
  Terminals& terminals() { return terminals_; }
  Members& members() { return members_; }
  Journal& journal() { return journal_; }
  void save() { saver_.save(); }

 private:
  void check_click(RightClick& click);

  std::string id_;
  OpenedWorld opened_;
  WorldState& state_ = opened_.saved.state;
  const Land& land_ = *opened_.land;
  gameplay::Gameplay gameplay_;
  Crew crew_;
  Members members_;
  Structures structures_;
  Salvage salvage_;
  Stores stores_;
  EnemySurroundings surroundings_;
  Enemies enemies_;
  Climate climate_;
  Machinery machinery_;
  Tending tending_;
  Defences defences_;
  Raids raids_;
  CorruptedZones zones_;
  Fighting fighting_;
  Bodies bodies_;
  Homes homes_;
  Survivors survivors_;
  Conversations conversations_;
  Goals goals_;
  Terminals terminals_;
  Workshop workshop_;
  Appearances appearances_;
  Journal journal_;
  Chart chart_;
  Hud hud_;
  Saver saver_;
  Handle clicks_;
};

/// Returns the game that the player is in, and tells them if there is none.
RefugeGame* game_of(Player& player, const Messages& words);

}  // namespace rampart::refuge
