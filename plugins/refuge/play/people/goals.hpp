#pragma once

#include "plugins/refuge/play/base/structures.hpp"
#include "plugins/refuge/play/people/survivors.hpp"

namespace rampart::refuge {

/// What the story asks for at one time.
struct Goal {
  Text title, hint;
  std::span<const Need> needs;
  std::optional<Place> place;
};

/// Measures what the story needs against the world. It changes nothing.
class Goals {
 public:
  Goals(const Catalog& catalog, const Land& land, const WorldState& state,
        const Structures& structures, const Survivors& survivors)
      : catalog_(catalog),
        land_(land),
        state_(state),
        structures_(structures),
        survivors_(survivors) {}

  static Goal of(const Step& step) { return {step.title, step.hint, step.needs, step.place}; }
  Goal of(Ending ending) const;
  Goal current() const;

  bool is_met(const Goal& goal, Player& player) const;
  /// Returns a line for each need, which says how far it is met.
  std::vector<Text> checklist(const Goal& goal, Player& player) const;
  /// Returns where to go next: to a survivor or a core that the goal needs, or else to its place.
  std::optional<BlockPos> destination(const Goal& goal) const;
  /// Returns a machine of the strongest grid that reaches the place's terminal, or null.
  Machine* outlet_at(Place place) const;
  int power_at(Place place) const;

 private:
  int amount_of(const Need& need, const Goal& goal, Player& player) const;
  Text name_in_need(const Need& need) const;

  const Catalog& catalog_;
  const Land& land_;
  const WorldState& state_;
  const Structures& structures_;
  const Survivors& survivors_;
};

}  // namespace rampart::refuge
