#include "plugins/refuge/enemies/walls.hpp"

#include "plugins/gameplay/core/gameplay.hpp"
#include "plugins/refuge/enemies/learning.hpp"

namespace rampart::refuge::creatures {
namespace {

constexpr double smash_factor = 3;
constexpr Ticks between_knocks{25}, time_to_mend = seconds(60);

/// The API shows vanilla's cracks only for a player's dig, so these are black veins round the
/// block.
BlockState veins_of(Block block) {
  BlockState veins = block;
  for (const char* side : {"north", "south", "east", "west", "up", "down"})
    veins = veins.with(side, "true");
  return veins;
}

}  // namespace

void swing(Enemy& enemy) {
  if (has_event(enemy.form.type, EntityEvent::attack)) {
    enemy.mob.entity().animate(EntityEvent::attack);
  } else {
    enemy.mob.entity().animate(Animation::swing);
  }
}

Walls::Walls(World& world, Surroundings& surroundings, const EnemyMemory& memory)
    : world_(world),
      surroundings_(surroundings),
      way_round_{.toll = [&memory](BlockPos cell) { return toll_at(memory, cell); }},
      way_through_(way_round_),
      mending_(world.every(seconds(1), [this] { mend(); })) {
  // A cracked block costs only what is left of it, so raiders finish what they have begun.
  way_through_.breaking = [this](BlockPos block) -> std::optional<float> {
    const std::optional<double> strength = surroundings_.strength_at(block);
    if (!strength) return std::nullopt;
    const auto cracks = cracked_.find(block);
    return static_cast<float>(
        std::max(*strength - (cracks != cracked_.end() ? cracks->second.damage : 0), 0.0));
  };
}

void Walls::batter(Enemy& enemy, BlockPos block) {
  enemy.mob.look_at(gameplay::center_of(block));
  enemy.mob.show_aggression();
  if (enemy.now() < enemy.strikes_at) return;
  enemy.strikes_at = enemy.now() + between_knocks;
  swing(enemy);
  const double force =
      std::max(enemy.form.damage, 1.0) * (enemy.knows(Trick::smash) ? smash_factor : 1);
  if (damage(block, force)) enemy.note_headway();
}

bool Walls::damage(BlockPos block, double amount) {
  const BlockState state = world_.block_at(block);
  if (!gameplay::is_solid(state)) return false;
  const std::optional<double> strength = surroundings_.strength_at(block);
  if (!strength) return false;

  Cracks& cracks = cracked_[block];
  if (cracks.block.block() != state.block()) cracks = {.block = state};
  cracks.damage += amount;
  cracks.mends_at = world_.age() + time_to_mend;
  const bool breaks = cracks.damage >= *strength;
  const Vec3 middle = gameplay::center_of(block);
  const Sound knock = gameplay::block_facts(state).requires_tool
                          ? Sound::entity_zombie_attack_iron_door
                          : Sound::entity_zombie_attack_wooden_door;
  world_.play_sound(
      {breaks ? Sound::entity_zombie_break_wooden_door : knock, 1.5F, 0.8F, SoundCategory::hostile},
      middle);
  world_.show_particles({Particle::block, 14, {0.45F, 0.45F, 0.45F}, 0.1F, state}, middle);
  if (breaks) {
    cracked_.erase(block);
    surroundings_.destroy(block);
  } else {
    show(cracks, block, cracks.damage / *strength);
  }
  return true;
}

void Walls::show(Cracks& cracks, BlockPos block, double share) {
  constexpr float margin = 0.02F;
  if (!cracks.display) {
    // A door is much thinner than its cell.
    const gameplay::Shape shape = gameplay::collision_shape(cracks.block);
    gameplay::Box box = shape.front();
    for (const gameplay::Box& part : shape) box = box.joined(part);
    box.high.y = std::min(box.high.y, 1.0);
    box = box.grown(margin);
    const auto narrowed = [](Vec3 vector) {
      return Vec3f{static_cast<float>(vector.x), static_cast<float>(vector.y),
                   static_cast<float>(vector.z)};
    };
    cracks.display = world_.spawn({EntityType::block_display, {gameplay::center_of(block), {}}});
    cracks.display.set(meta::brightness, 0);
    cracks.display.set(meta::scale, narrowed(box.high - box.low));
    cracks.display.set(meta::translation, narrowed(box.low - Vec3{0.5, 0.5, 0.5}));
  }
  cracks.display.set(meta::displayed_block,
                     veins_of(share < 0.4 ? Block::glow_lichen : Block::sculk_vein));
}

void Walls::mend() {
  std::erase_if(cracked_, [this](const auto& each) {
    const auto& [block, cracks] = each;
    return world_.age() >= cracks.mends_at ||
           world_.block_at(block).block() != cracks.block.block();
  });
}

}  // namespace rampart::refuge::creatures
