#pragma once

#include "plugins/api/host.hpp"
#include "plugins/refuge/files/game_data.hpp"
#include "plugins/refuge/play/common/catalog.hpp"
#include "plugins/refuge/play/game/opened_world.hpp"

namespace rampart::refuge {

struct ListedWorld {
  std::string id;
  WorldSummary summary;
};

/// Lists, makes, opens and deletes worlds. All workers share it.
class Worlds {
 public:
  using WithList = std::function<void(Player&, const std::vector<ListedWorld>&)>;

  Worlds(Host& host, const GameData& data, const Catalog& catalog);

  /// Calls `then` with the worlds that the player is a member of, the last visited first.
  void list(Player& player, WithList then) const;
  /// Without a seed it picks one. It refuses a player who owns as many as they may.
  void create(Player& player, std::optional<std::uint64_t> seed) const;
  /// Opens the world, or joins those who are in it, if the player is a member or invited.
  void enter(Player& player, const std::string& id) const;
  /// Deletes the player's own world, or takes somebody else's off their list.
  void give_up(Player& player, const ListedWorld& world) const;

 private:
  /// Runs `load` off the tick, and starts the game of the world that it returns.
  void start(Player& player, std::shared_ptr<Record> record,
             std::function<SavedWorld()> load) const;
  void begin(Player& player, std::shared_ptr<Record> record, OpenedWorld world) const;
  void join(Player& player, const std::shared_ptr<const WorldLink>& world) const;

  Host& host_;
  const GameData& data_;
  const Catalog& catalog_;
  const Messages& words_;
  LandLook look_;
  /// Each player has at most one world being loaded, for as long as its token is held. Only the
  /// executor touches this.
  mutable std::map<Uuid, std::weak_ptr<void>> loading_;
};

}  // namespace rampart::refuge
