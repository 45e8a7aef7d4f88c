#pragma once

#include <deque>
#include <memory>
#include <vector>

#include "eternaltd/play/view/cooldown.hpp"
#include "eternaltd/play/view/enemy_models.hpp"
#include "eternaltd/play/view/quota.hpp"
#include "eternaltd/play/view/visibility.hpp"
#include "eternaltd/rules/events.hpp"

namespace etd {

/// Shows each enemy as a mob, with its health, armor and element as its name. It has a blue
/// outline while it is slowed, and is in flames while napalm burns it.
class EnemyView {
 public:
  EnemyView(const ViewContext& view, const Visibility& visibility, EnemyModels& models)
      : view_(view), visibility_(visibility), models_(models) {}

  void on(const event::WaveStarted& started);
  void on(const event::EnemySpawned& spawned);
  void on(const event::EnemyHit& hit);
  void on(const event::ShieldHit& hit) { outdate_name(hit.enemy); }
  void on(const event::EnemyHealed& healed) { outdate_name(healed.enemy); }
  void on(const event::PhaseEntered& entered);
  void on(const event::EnemyKilled& killed);
  void on(const event::EnemyLeaked& leaked) { enemies_[slot_of(leaked.enemy)] = {}; }
  void on_beat();

 private:
  /// What the enemies of one squad share.
  struct Look {
    rampart::EntityType type{};
    float scale = 1;
    rampart::Text name, element;
    bool has_own_name = false;
  };
  /// When a very large wave is resumed, the bodies are spawned over several ticks, so a living
  /// enemy may have none yet.
  struct ShownEnemy {
    rampart::Entity body;
    std::unique_ptr<EnemyModel> model;
    std::unique_ptr<rampart::BossBar> bar;
    Cooldown flashing;
    /// It is in the match's time.
    Ticks burns_until;
    /// These are the `meta::flags` that it shows.
    std::uint8_t flags = 0;
    /// It has lost health since the last beat.
    bool wounded = false;
    bool outdated = false;
    /// Its name is visible.
    bool named = false;
  };
  struct Corpse {
    rampart::Entity body;
    Ticks gone_at;
  };

  static constexpr int appearances_per_tick = 512;

  /// Squads join a fight as waves are called and as offspring come.
  void make_missing_looks();
  rampart::Text bar_title(const Enemy& boss) const;
  void appear(EnemyId id);
  void outdate_name(EnemyId id);
  rampart::Location location_of(const Enemy& enemy) const;
  void show_condition(ShownEnemy& shown, const Enemy& enemy);
  /// Shows the names of the enemies in front, as many as do not cover one another.
  void choose_names();
  void show_name(EnemyId id, bool named);
  void show_vitals(EnemyId id);
  void update_outdated();
  void sound(Cooldown& cooldown, rampart::Sound sound, const Enemy& enemy);

  const ViewContext& view_;
  const Visibility& visibility_;
  EnemyModels& models_;
  std::vector<Look> looks_;
  /// It is indexed by EnemyId.
  std::vector<ShownEnemy> enemies_;
  /// These enemies' visible names do not show their current health. The one that has waited longest
  /// is first.
  std::deque<EnemyId> outdated_;
  std::deque<Corpse> corpses_;
  Cooldown choosing_names_, hurt_sound_, death_sound_;
  Quota appearances_{appearances_per_tick};
};

}  // namespace etd
