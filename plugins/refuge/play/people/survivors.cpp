#include "plugins/refuge/play/people/survivors.hpp"

#include <algorithm>

#include "plugins/api/events.hpp"
#include "plugins/gameplay/containers/containers.hpp"
#include "plugins/gameplay/data/blocks.hpp"
#include "plugins/refuge/play/common/notices.hpp"
#include "plugins/refuge/play/nature/corrupted_zones.hpp"

namespace rampart::refuge {
namespace {

Entity spawn_survivor(World& world, const Survivor& survivor, Vec3 position) {
  Entity body = world.spawn({EntityType::mannequin, {position}});
  // A client picks one of its own skins by the id.
  constexpr std::array<std::uint64_t, camp_names.size()> skins{4, 12, 8, 15, 11, 5};
  body.set(meta::profile, Profile{.id = {0, skins[static_cast<std::size_t>(survivor.camp)]}});
  body.set(meta::custom_name, survivor.name);
  body.set(meta::custom_name_visible, true);
  body.set(meta::description, std::nullopt);
  body.equip(EquipmentSlot::chest, {.type = Item::leather_chestplate, .dye = survivor.coat});
  body.equip(EquipmentSlot::feet, {Item::leather_boots});
  body.equip(EquipmentSlot::main_hand, {survivor.holds});
  return body;
}

}  // namespace

Survivors::Survivors(gameplay::Gameplay& gameplay, const Catalog& catalog, const Land& land,
                     WorldState& state, const Crew& crew, const Structures& structures)
    : gameplay_(gameplay),
      catalog_(catalog),
      land_(land),
      state_(state),
      crew_(crew),
      structures_(structures),
      visits_(gameplay.world()) {
  World& world = gameplay.world();
  for (const Survivor& survivor : catalog.content().survivors) {
    state.relations.try_emplace(survivor.id);
    bodies_.push_back(spawn_survivor(world, survivor, position_of(survivor)));
  }
  constexpr ListenerOptions afterwards{ListenerPriority::monitor, true};
  handles_ += world.on(unless_cancelled, [this, &world](RightClick& click) {
    const Survivor* survivor = click.entity ? find(*click.entity) : nullptr;
    if (survivor == nullptr) return;
    click.cancelled = true;
    world.emit(SurvivorAddressed{click.player, *survivor});
  });
  handles_ += world.on(afterwards, [this, &world](const PlayerAttack& attack) {
    const Survivor* survivor = find(attack.target);
    if (survivor == nullptr) return;
    world.entities().show_damage(attack.target, {DamageType::player_attack, attack.player.id()});
    remember(*survivor, attack.player, DeedKind::blow);
  });
  handles_ +=
      world.on(afterwards, [this](const gameplay::ContainerOpen& it) { notice_opening(it); });
  handles_ += world.on([this](const InventoryClosed& closed) { notice_closing(closed.player); });
  handles_ += world.on(afterwards, [this](const BlockBreak& broken) { notice_breaking(broken); });
  handles_ += world.on([this, &world](const ZoneCleansed& cleansed) {
    for (const Survivor& survivor : catalog_.content().survivors) {
      state_.relations.at(survivor.id)
          .remember({DeedKind::cleansing, cleansed.player.profile().name, state_.day(),
                     worth_of(DeedKind::cleansing)});
    }
    world.broadcast(catalog_.words()("trust.all"));
  });
  handles_ += world.every(Ticks{10}, [this] { face_players(); });
}

Vec3 Survivors::position_of(const Survivor& survivor) const {
  BlockPos spot = land_.site(survivor.camp).focus;
  if (state_.relations.at(survivor.id).is_settled) {
    // Settlers stand in a row across the middle of the yard.
    spot = land_.yard() + BlockPos{2 * static_cast<int>(survivor.camp) - 5, 1, 0};
  }
  return gameplay::corner_of(spot) + Vec3{0.5, 0, 0.5};
}

const Survivor* Survivors::find(EntityId id) const {
  const auto found = std::ranges::find(bodies_, id, &Entity::id);
  return found != bodies_.end() ? &catalog_.content().survivors[found - bodies_.begin()] : nullptr;
}

const Survivor* Survivors::host_of(BlockPos block) const {
  for (const Survivor& survivor : catalog_.content().survivors) {
    const bool is_at_home = !state_.relations.at(survivor.id).is_settled;
    if (is_at_home && land_.site(survivor.camp).contains(block)) return &survivor;
  }
  return nullptr;
}

void Survivors::remember(const Survivor& survivor, Player& player, DeedKind kind,
                         std::optional<int> trust) {
  const int change = trust.value_or(worth_of(kind));
  Relation& relation = state_.relations.at(survivor.id);
  relation.remember({kind, player.profile().name, state_.day(), change});
  gameplay_.world().broadcast(catalog_.words()(
      change < 0 ? "trust.lost" : "trust.won",
      {{"name", survivor.name}, {"change", std::abs(change)}, {"trust", relation.trust}}));
  gameplay_.world().show_particles(
      {change < 0 ? Particle::angry_villager : Particle::happy_villager, 6, {0.3F, 0.3F, 0.3F}},
      position_of(survivor) + Vec3{.y = 1.8});
}

std::map<std::string, int> Survivors::stock_of(BlockPos barrel) const {
  std::map<std::string, int> stock;
  const Container* container = gameplay_.require<gameplay::Containers>().at(barrel);
  for (int slot = 0; container != nullptr && slot < container->size(); ++slot) {
    const ItemStack& stack = container->item(slot);
    if (!stack.empty()) stock[catalog_.goods_of(stack).id] += stack.count;
  }
  return stock;
}

void Survivors::notice_opening(const gameplay::ContainerOpen& opening) {
  const Survivor* host = host_of(opening.position);
  if (host == nullptr || land_.stock_at(opening.position) != Stock::camp) return;
  visits_[opening.player] = {host, opening.position, stock_of(opening.position)};
  opening.player.send_message(catalog_.words()("trust.property", {{"name", host->name}}));
}

void Survivors::notice_closing(Player& player) {
  const Visit visit = std::exchange(visits_[player], {});
  if (visit.host == nullptr) return;
  std::map<std::string, int> left = stock_of(visit.barrel);
  if (std::ranges::any_of(visit.stock,
                          [&](const auto& had) { return left[had.first] < had.second; })) {
    remember(*visit.host, player, DeedKind::theft);
  }
}

void Survivors::notice_breaking(const BlockBreak& broken) {
  const Survivor* host = host_of(broken.position);
  if (host == nullptr || !gameplay::is_solid(broken.state)) return;
  // Guests may take back the campfire or the bed that they have put down.
  if (structures_.goods_at(broken.position)) return;
  const bool is_barrel = land_.stock_at(broken.position) == Stock::camp;
  remember(*host, broken.player, is_barrel ? DeedKind::theft : DeedKind::damage);
}

void Survivors::face_players() {
  const std::vector<Crew::Member> members = crew_.alive();
  for (std::size_t index = 0; index < bodies_.size(); ++index) {
    Location place{position_of(catalog_.content().survivors[index]),
                   bodies_[index].location().rotation};
    for (const Crew::Member& member : members) {
      const Vec3 way = member.player.location().position - place.position;
      if (way.length() < 10) place.rotation = rotation_along(way);
    }
    bodies_[index].move_to(place);
  }
}

}  // namespace rampart::refuge
