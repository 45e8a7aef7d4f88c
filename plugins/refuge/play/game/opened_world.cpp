#include "plugins/refuge/play/game/opened_world.hpp"

#include "plugins/refuge/play/screens/chart.hpp"

namespace rampart::refuge {

SavedWorld new_world(std::uint64_t seed, const Profile& owner) {
  SavedWorld saved{{.seed = seed, .generator = newest_generator, .owner = owner.id}};
  saved.state.characters[owner.id].name = owner.name;
  return saved;
}

OpenedWorld open_world(SavedWorld saved) {
  const std::shared_ptr<const Land> land = plan_land(saved.state.seed, saved.state.generator);
  return {std::move(saved), land, draw_atlas(*land)};
}

}  // namespace rampart::refuge
