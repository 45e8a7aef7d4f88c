#include "plugins/refuge/enemies/looks.hpp"

#include "plugins/gameplay/core/gameplay.hpp"

namespace rampart::refuge::creatures {
namespace {

/// A smaller turn is not worth a packet for each part.
constexpr float least_turn = 10;

/// Returns how far above its feet a client seats what rides on a mob. The table has vanilla's
/// passenger attachments for the built-in looks. Most other types carry on the top of their box.
float seat_height(const Form& form) {
  using enum EntityType;
  constexpr std::array<std::pair<EntityType, float>, 13> seats{{{drowned, 2.013F},
                                                                {elder_guardian, 2.351F},
                                                                {enderman, 2.806F},
                                                                {endermite, 0.237F},
                                                                {guardian, 0.975F},
                                                                {husk, 2.075F},
                                                                {ravager, 2.263F},
                                                                {silverfish, 0.237F},
                                                                {spider, 0.765F},
                                                                {warden, 3.15F},
                                                                {wolf, 0.819F},
                                                                {zoglin, 1.494F},
                                                                {zombie, 2.013F}}};
  const auto seat = std::ranges::find(seats, form.type, &std::pair<EntityType, float>::first);
  return (seat != seats.end() ? seat->second : facts_of(form.type).height) *
         static_cast<float>(form.scale);
}

/// One that walks upright gets a cuirass, and any other a shell on its back.
BodyPart plate_for(const Form& form, Harm harm) {
  const auto scale = static_cast<float>(form.scale);
  const float width = facts_of(form.type).width * scale,
              height = facts_of(form.type).height * scale;
  if (height > 1.5F * width) {
    return {
        plating_block(harm), {1.05F * width, 0.22F * height, 0.75F * width}, {0, 0.6F * height, 0}};
  }
  return {
      plating_block(harm), {1.05F * width, 0.35F * height, 0.9F * width}, {0, 0.92F * height, 0}};
}

}  // namespace

Block plating_block(Harm harm) {
  constexpr std::array<Block, harm_names.size()> blocks{Block::iron_block, Block::honeycomb_block,
                                                        Block::dark_prismarine, Block::gold_block,
                                                        Block::amethyst_block};
  return blocks.at(static_cast<std::size_t>(harm));
}

Looks::Looks(gameplay::Mob& mob, const Form& form, std::optional<Harm> plating)
    : mob_(mob), form_(form), plating_(plating), yaw_(mob.location().rotation.yaw) {
  Entity& body = mob.entity();
  if (has_field(form.type, MetaField::wolf_variant))
    body.set(meta::wolf_variant, meta::WolfVariant::black);
  // These give a creaking and a wolf their burning eyes.
  if (has_field(form.type, MetaField::active)) body.set(meta::active, true);
  if (has_field(form.type, MetaField::anger_end_time))
    body.set(meta::anger_end_time, INT64_MAX / 2);
  attach_parts();
}

Entity Looks::attach(EntityType type) {
  World& world = mob_.gameplay().world();
  Entity display = world.spawn({type, {mob_.position(), {yaw_, 0}}});
  world.entities().mount(display.id(), mob_.id());
  return display;
}

void Looks::attach(const BodyPart& part) {
  Entity& display = parts_.emplace_back(attach(EntityType::block_display));
  const Vec3f size = part.size, middle = part.middle;
  display.set(meta::displayed_block, part.block);
  display.set(meta::scale, size);
  display.set(meta::translation, {middle.x - size.x / 2, middle.y - size.y / 2 - seat_height(form_),
                                  middle.z - size.z / 2});
  display.set(meta::teleport_duration, client::glide_ticks);
  if (part.glows) display.set(meta::brightness, meta::full_light);
}

// What it wears goes to the entity and not to the mob, so that it is no armor.
void Looks::attach_parts() {
  for (const auto& [slot, item] : form_.worn) mob_.entity().equip(slot, item);
  for (const BodyPart& part : form_.parts) attach(part);
  if (plating_) attach(plate_for(form_, *plating_));
}

void Looks::follow_body() {
  const Location location = mob_.location();
  if (std::abs(location.rotation.yaw - yaw_) < least_turn) return;
  yaw_ = location.rotation.yaw;
  for (Entity& part : parts_) part.move_to({location.position, {yaw_, 0}});
}

// A client hides the name of a mob that carries anything, so the sign is a display too.
void Looks::show(Sign sign) {
  if (std::exchange(sign_, sign) == sign) return;
  if (sign == Sign::none) {
    sign_entity_ = {};
    return;
  }
  if (!sign_entity_) {
    sign_entity_ = attach(EntityType::text_display);
    sign_entity_.set(meta::billboard, meta::faces_camera);
    sign_entity_.set(meta::brightness, meta::full_light);
    sign_entity_.set(meta::text_background, 0);
    sign_entity_.set(meta::text_flags, meta::text_shadow);
    sign_entity_.set(meta::scale, {3, 3, 3});
    sign_entity_.set(meta::translation, {0, 0.35F, 0});
  }
  sign_entity_.set(meta::displayed_text,
                   sign == Sign::alarm ? Text{"!", Color::red} : Text{"?", Color::yellow});
}

void Looks::set_cloaked(bool is_cloaked) {
  if (std::exchange(is_cloaked_, is_cloaked) == is_cloaked) return;
  if (!is_cloaked) {
    mob_.remove_effect(Effect::invisibility);
    return attach_parts();
  }
  mob_.add_effect({Effect::invisibility, StatusEffect::endless});
  for (const auto& worn : form_.worn) mob_.entity().equip(worn.first, {});
  parts_.clear();
}

void Looks::shed() {
  parts_.clear();
  show(Sign::none);
}

}  // namespace rampart::refuge::creatures
