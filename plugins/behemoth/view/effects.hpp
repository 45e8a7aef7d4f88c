#pragma once

#include <vector>

#include "plugins/behemoth/view/scene.hpp"

namespace behemoth {

/// Marks on the ground where the yeti's next blow will land, and shows it landing.
class Warnings {
 public:
  explicit Warnings(const Scene& scene) : scene_(scene) {}

  void on(const event::SwipeBegan& began);
  void on(const event::SwipeLanded& landed);
  void on(const event::SpellBegan& began);
  void on(const event::SpellExploded& exploded);
  void on(const event::YetiDied& /*died*/) { clear(); }
  void update();

 private:
  void draw_rim(const rampart::Location& centre, float radius, int count);
  void clear();

  const Scene& scene_;
  std::vector<rampart::Entity> rim_, disc_;
  Time grows_at_{}, growth_{};
};

/// Numbers that rise from whoever is hit.
class DamageNumbers {
 public:
  explicit DamageNumbers(const Scene& scene) : scene_(scene) {}

  void on(const event::YetiHit& hit);
  void on(const event::WarriorHit& hit);
  void on(const event::BlowEvaded& evaded);
  void update();

 private:
  struct Number {
    rampart::Entity caption;
    rampart::Vec3 goal;
    Time born;
  };

  void raise(rampart::Text text, rampart::Vec3 from, float scale);

  const Scene& scene_;
  std::vector<Number> numbers_;
  /// They drift left and right in turn, so that two do not cover each other.
  double drift_ = 1.2;
};

class ChestView {
 public:
  explicit ChestView(const Scene& scene) : scene_(scene) {}

  void on(const event::ChestDropped& dropped);
  void on(const event::QuestCompleted& completed);
  void update();

 private:
  const Scene& scene_;
  rampart::Entity chest_;
  Time falls_at_{};
};

}  // namespace behemoth
