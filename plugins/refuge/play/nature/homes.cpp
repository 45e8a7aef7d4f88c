#include "plugins/refuge/play/nature/homes.hpp"

#include <algorithm>

#include "plugins/gameplay/combat/deaths.hpp"
#include "plugins/gameplay/combat/hunger.hpp"
#include "plugins/gameplay/drops/drops.hpp"
#include "plugins/refuge/play/common/notices.hpp"

namespace rampart::refuge {

Homes::Homes(gameplay::Gameplay& gameplay, const Catalog& catalog, const Land& land,
             WorldState& state, Crew& crew, const Structures& structures, const Enemies& enemies,
             const Raids& raids)
    : gameplay_(gameplay),
      catalog_(catalog),
      land_(land),
      state_(state),
      crew_(crew),
      enemies_(enemies),
      raids_(raids) {
  World& world = gameplay.world();
  gameplay.enable<gameplay::Deaths>({.fate = gameplay::Fate::respawn,
                                     .respawn_delay = 5 * second,
                                     .keeps_items = true,
                                     .protection = 5 * second});
  handles_ += world.on(unless_cancelled, [this, &structures](RightClick& click) {
    const Installed* bed = machine_clicked(structures, click);
    if (bed == nullptr || bed->kind->role != Role::bed) return;
    click.cancelled = true;
    use_bed(click.player, bed->position);
  });
  handles_ +=
      world.on({ListenerPriority::late, true}, [this](gameplay::Death& death) { die(death); });
  handles_ += world.on([this](const gameplay::Revived& revived) {
    const Character& character = crew_.character(revived.player);
    revived.player.set_health(character.health);
    revived.player.set_food({character.food, 0});
    revived.player.send_message(catalog_.words()("death.advice"));
  });
  handles_ += world.every(second, [this] { sleep_if_all_rest(); });
}

void Homes::use_bed(Player& player, BlockPos bed) {
  const Messages& words = catalog_.words();
  if (std::exchange(crew_.character(player).bed, bed) != bed)
    player.send_message(words("bed.home"));
  if (!state_.is_night()) return player.show_action_bar(words("bed.day"));
  if (raids_.is_pending() || enemies_.raiders_left() > 0) return refuse(player, words("bed.raid"));
  if (!state_.ending() &&
      enemies_.nearest(player.eye_position(), 10, /*needs_sight=*/true) != nullptr) {
    return refuse(player, words("bed.creatures"));
  }
  resting_.insert(player.profile().id);
  if (crew_.present().size() > 1) {
    gameplay_.world().broadcast(words("bed.waiting", {{"player", player.profile().name}}));
  }
}

void Homes::sleep_if_all_rest() {
  if (!state_.is_night()) resting_.clear();
  const std::vector<Crew::Member> members = crew_.present();
  const auto is_resting = [this](const Crew::Member& member) {
    return resting_.contains(member.player.profile().id) &&
           (member.player.location().position - gameplay::center_of(*member.character.bed))
                   .length() < 6;
  };
  if (members.empty() || !std::ranges::all_of(members, is_resting)) return;
  resting_.clear();
  gameplay_.world().sky().set_time(day_length * state_.day());
  for (const auto& [player, character] : members) {
    character.vitals = {
        std::max(character.vitals.water - 0.15, std::min(character.vitals.water, 0.1)), 1};
    gameplay_.require<gameplay::Hunger>().exhaust(player, 8);
    gameplay_.creature(player).heal(6);
    player.add_effect(
        {.effect = Effect::blindness, .duration = 40, .particles = false, .icon = false});
  }
}

void Homes::die(gameplay::Death& death) {
  if (death.player == nullptr) return;
  Player& player = *death.player;
  Character& character = crew_.character(player);
  death.respawn_at = home_of(character, state_, land_);
  const auto is_material = [this](const ItemStack& stack) {
    const ItemKind* kind = catalog_.kind_of(stack);
    return kind != nullptr && (kind->part || kind->junk);
  };
  const std::vector<ItemStack> materials = player.inventory().clear(is_material);
  for (const ItemStack& stack : materials) {
    gameplay_.require<gameplay::Drops>().drop(death.victim.box().center(), stack);
  }
  if (!materials.empty()) character.place_of_death = block_containing(death.victim.position());
  // They wake with just enough to go on, so that dying never pays.
  character.vitals = {std::max(character.vitals.water, 0.35), 1};
  character.food = std::max(player.food().level, 8);
  character.saturation = 0;
  character.health = 14;
}

}  // namespace rampart::refuge
