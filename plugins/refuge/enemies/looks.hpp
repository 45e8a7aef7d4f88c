#pragma once

#include "plugins/gameplay/mobs/mob.hpp"
#include "plugins/refuge/enemies/bestiary.hpp"

namespace rampart::refuge::creatures {

/// What shows above a creature's head.
enum class Sign : std::uint8_t { none, question, alarm };

/// Makes a mob look like a creature. Its machine parts are displays that ride on it, so they cost
/// no packet while it walks straight on.
class Looks {
 public:
  Looks(gameplay::Mob& mob, const Form& form, std::optional<Harm> plating);

  /// Turns the parts as the body has turned.
  void follow_body();
  void show(Sign sign);
  void set_cloaked(bool is_cloaked);
  /// Takes off all that rides on it, which would not fall with a dying body.
  void shed();

 private:
  Entity attach(EntityType type);
  void attach(const BodyPart& part);
  void attach_parts();

  gameplay::Mob& mob_;
  const Form& form_;
  std::optional<Harm> plating_;
  std::vector<Entity> parts_;
  Entity sign_entity_;
  Sign sign_ = Sign::none;
  float yaw_;
  bool is_cloaked_ = false;
};

/// Returns what the plating against a harm is made of.
Block plating_block(Harm harm);

}  // namespace rampart::refuge::creatures
