#pragma once

#include <memory>
#include <string>
#include <vector>

#include "eternaltd/play/view/cooldown.hpp"
#include "eternaltd/play/view/tower_looks.hpp"
#include "eternaltd/play/view/tower_models.hpp"
#include "eternaltd/play/view/view_context.hpp"
#include "eternaltd/play/view/visibility.hpp"

namespace etd {

/// An upright box round the middle of a cell, in blocks.
struct BodyShape {
  float half_width = 0, bottom = 0, top = 0;
};

/// A body is enlarged so that it is drawn from the arrival point, but only as far as its yard
/// allows.
inline constexpr float largest_body_scale = 1.5F;
/// No body is higher than this. The highest is an enderman.
inline constexpr float highest_body = 2.9F * largest_body_scale;

/// The colour of an outline. A mob takes it from its team, and a display as 0xRRGGBB.
struct Glow {
  rampart::Color team{};
  std::int32_t rgb = 0;
};

/// What stands in a tower's yard: a model for those who can see it, and a mob for all others.
class TowerBody {
 public:
  TowerBody(const ViewContext& view, const Visibility& visibility, const Tower& tower,
            ArcherLook look);

  /// Follows the tower's level and supports, and sends only what has changed.
  void update(rampart::World& world, TowerModels& tower_models, const Tower& tower);
  /// Makes the next `update` spawn every model anew.
  void forget_models() { parts_.clear(); }
  void face(rampart::Vec3 target);
  /// Plays the model's `attack`, unless that is still playing.
  void attack(Ticks now);

  BodyShape shape(bool as_model) const;
  bool has_model() const { return !parts_.empty(); }
  /// Spawns a glowing double of the model or the mob, which turns with it. The body itself cannot
  /// glow for one viewer alone.
  std::shared_ptr<void> outline(rampart::World& world, bool as_model, rampart::Layer layer,
                                Glow glow);

 private:
  /// A model that is wanted, and its figure if the model exists.
  struct Part {
    std::string id;
    FigureBudget::Figure figure;
  };

  /// Moves the part out of `parts_` if it is there, and spawns it otherwise.
  Part take_part(TowerModels& tower_models, std::string id);
  rampart::Entity spawn_scaled_mob(rampart::World& world, rampart::Layer layer) const;
  void spawn_mob_on(rampart::World& world, rampart::Layer layer, TowerKind kind);
  rampart::Location mob_location() const;
  rampart::Location model_location() const { return {floor_, {.yaw = facing_.yaw}}; }

  rampart::EntityType type_{};
  float scale_;
  rampart::Vec3 floor_;
  rampart::Rotation facing_;
  rampart::Entity mob_;
  rampart::Layer mob_layer_{};
  /// The model comes first, then its attachments. It is empty if there is no such model.
  std::vector<Part> parts_;
  /// These are the doubles of the mob.
  std::vector<std::weak_ptr<rampart::Entity>> outlines_;
  Cooldown attacking_;
};

}  // namespace etd
