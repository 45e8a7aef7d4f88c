#pragma once

#include "plugins/api/host.hpp"
#include "plugins/refuge/play/base/stores.hpp"
#include "plugins/refuge/saves/save_format.hpp"

namespace rampart::refuge {

/// Writes a world to its record, every five seconds and whenever a player comes or goes. Blocks,
/// containers, drops and inventories are read in one tick and written in one transaction, so an
/// item is never in two places.
class Saver {
 public:
  Saver(Host& host, World& world, std::shared_ptr<Record> record, const Story& story,
        SavedWorld& saved, const Crew& crew, Stores& stores);

  void save();

 private:
  Host& host_;
  World& world_;
  std::shared_ptr<Record> record_;
  const Story& story_;
  SavedWorld& saved_;
  const Crew& crew_;
  Stores& stores_;
  Handles handles_;
};

}  // namespace rampart::refuge
