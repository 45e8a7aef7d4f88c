#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <typeinfo>
#include <vector>

#include "plugins/api/queue.hpp"
#include "plugins/api/rules/random.hpp"
#include "plugins/gameplay/checks/checks.hpp"
#include "plugins/gameplay/core/creatures.hpp"
#include "plugins/gameplay/core/damage.hpp"
#include "plugins/gameplay/core/feature.hpp"

namespace rampart::gameplay {

struct GameplaySettings {
  CombatStyle style = CombatStyle::modern;
  CheckSettings checks;
  /// The same seed and input give the same game. Without one, every game differs.
  std::optional<std::uint64_t> seed;
};

/// Minecraft's own play for one world, as a member of its `Game`. At first it only checks what
/// players do. The game then switches on the features that it wants:
///
///     Gameplay gameplay_{match, {.style = CombatStyle::classic}};
///     gameplay_.enable<Combat>();
///     gameplay_.enable<Deaths>({.fate = Fate::respawn});
///
/// A feature stays on until the game ends. It acts on an event after the game's own listeners, and
/// not if one of those has cancelled it.
class Gameplay {
 public:
  explicit Gameplay(World& world, const GameplaySettings& settings = {});
  /// Players get the teams of the roster, and by default whoever dies is out. Only those who are
  /// playing can be hurt, or can build.
  explicit Gameplay(QueuedMatch& match, const GameplaySettings& settings = {});
  Gameplay(const Gameplay&) = delete;
  Gameplay& operator=(const Gameplay&) = delete;
  ~Gameplay();

  /// Switches a feature on. If it is on already, this replaces its settings.
  template <class F>
  F& enable(typename F::Settings settings = {}) {
    F* feature = find<F>();
    if (feature == nullptr) return add(std::make_unique<F>(*this, std::move(settings)));
    feature->settings = std::move(settings);
    return *feature;
  }
  /// Returns a feature, and switches it on with its defaults if it is off.
  template <class F>
  F& require() {
    F* feature = find<F>();
    return feature != nullptr ? *feature : enable<F>();
  }
  /// Returns null if the feature is off.
  template <class F>
  F* find() const {
    return static_cast<F*>(find_feature(key_of<F>));
  }

  World& world() const { return world_; }
  /// Null unless this was made from a match.
  QueuedMatch* match() const { return match_; }
  CombatStyle style() const { return creatures_.style(); }
  Checks& checks() { return checks_; }
  Creatures& creatures() { return creatures_; }
  Creature& creature(const Player& player) const { return creatures_.of(player); }
  Random& random() { return random_; }
  /// Returns a random number that is at least 0 and less than 1.
  double uniform() { return static_cast<double>(random_.next() >> 11) * 0x1p-53; }

  /// Deals damage, and returns whether it landed. Without the feature `Health` none does.
  bool hurt(Creature& victim, const Damage& damage) {
    return damage_rules_ != nullptr && damage_rules_->hurt(victim, damage);
  }
  bool hurt(const Player& victim, const Damage& damage) { return hurt(creature(victim), damage); }
  bool spares(const Creature& victim, const CreatureRef& attacker) const {
    return damage_rules_ != nullptr && damage_rules_->spares(victim, attacker);
  }
  void set_damage_rules(DamageRules* rules) { damage_rules_ = rules; }

 private:
  using Key = const void*;
  using TickFunction = void (*)(AnyFeature&);
  struct Owned {
    Key key;
    std::unique_ptr<AnyFeature> feature;
  };
  struct Ticking {
    Stage stage;
    AnyFeature* feature;
    TickFunction tick;
  };

  /// An address is cheaper to compare than a `type_info`, and a plugin has one for each type.
  template <class F>
  static constexpr Key key_of = &typeid(F);

  template <class F>
  F& add(std::unique_ptr<F> owned) {
    F& feature = *owned;
    features_.push_back({key_of<F>, std::move(owned)});
    if constexpr (requires { feature.tick(); }) {
      newly_ticking_.push_back(
          {F::stage, &feature, [](AnyFeature& any) { static_cast<F&>(any).tick(); }});
    }
    return feature;
  }
  Gameplay(World& world, QueuedMatch* match, const GameplaySettings& settings);
  AnyFeature* find_feature(Key key) const;
  void tick();

  World& world_;
  QueuedMatch* match_;
  Random random_;
  Checks checks_;
  Creatures creatures_;
  DamageRules* damage_rules_ = nullptr;
  std::vector<Owned> features_;
  /// A feature may be switched on during a tick, so it waits in the second list for the next.
  std::vector<Ticking> ticking_, newly_ticking_;
  Handle task_;
};

}  // namespace rampart::gameplay
