#pragma once

#include "plugins/refuge/enemies/surroundings.hpp"
#include "plugins/refuge/play/base/salvage.hpp"

namespace rampart::refuge {

/// Answers the creatures from the world's state and from what players have built.
class EnemySurroundings final : public Surroundings {
 public:
  EnemySurroundings(Random& random, const Catalog& catalog, const Land& land,
                    const WorldState& state, Crew& crew, const Structures& structures,
                    Salvage& salvage)
      : random_(random),
        catalog_(catalog),
        land_(land),
        state_(state),
        crew_(crew),
        structures_(structures),
        salvage_(salvage) {}

  int day() const override { return state_.day(); }
  bool is_night() const override { return state_.is_night(); }
  bool is_foggy() const override { return state_.hazard() == Hazard::toxic_fog; }
  double progress() const override;
  Harm blow_of(const Player& player) const override;
  double notice_factor(const Player& player) const override;
  bool may_appear_at(Vec3 position) const override;
  std::optional<double> strength_at(BlockPos position) const override {
    return salvage_.strength_at(position);
  }
  void destroy(BlockPos position) override { salvage_.destroy(position); }
  void cut_power(Vec3 position, double radius) override;
  std::vector<ItemStack> roll_loot(const std::string& table, Player* killer) override;

 private:
  Random& random_;
  const Catalog& catalog_;
  const Land& land_;
  const WorldState& state_;
  Crew& crew_;
  const Structures& structures_;
  Salvage& salvage_;
};

}  // namespace rampart::refuge
