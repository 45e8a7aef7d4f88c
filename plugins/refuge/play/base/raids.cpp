#include "plugins/refuge/play/base/raids.hpp"

#include "plugins/refuge/play/common/notices.hpp"

namespace rampart::refuge {
namespace {

constexpr Ticks raid_warning{10'000}, raid_start{14'500};
/// Those who have beaten one raid of a siege have this long to eat, heal and repair.
constexpr Ticks siege_rest = 20 * second;
/// A bed within this distance of a player is the target. Raiders come only while somebody is near.
constexpr double raid_reach = 48;
/// Raiders stay for so long after the defenders of a siege have stepped away.
constexpr Ticks siege_patience = 30 * second;

}  // namespace

Raids::Raids(World& world, const Messages& words, WorldState& state, const Crew& crew,
             const Structures& structures, Enemies& enemies)
    : world_(world),
      words_(words),
      state_(state),
      crew_(crew),
      structures_(structures),
      enemies_(enemies),
      task_(world.every(second, [this] { update(); })) {}

bool Raids::is_pending() const {
  if (state_.ending()) return false;
  return state_.raid_target || (has_raid(state_.day()) && state_.day_of_raid != state_.day());
}

void Raids::besiege(Vec3 center, double size, Text title, double share) {
  if (share >= 1) {
    siege_bar_.reset();
    return enemies_.end_raid();
  }
  besieged_at_ = world_.age();
  if (!siege_bar_) siege_bar_ = world_.show_boss_bar(title, BossBarColor::blue);
  siege_bar_->set_title(std::move(title));
  siege_bar_->set_progress(static_cast<float>(share));
  if (enemies_.raiders_left() > 0) rests_until_ = world_.age() + siege_rest;
  if (world_.age() >= rests_until_ && !state_.ending()) enemies_.start_raid(center, size);
}

void Raids::update() {
  const Ticks hour = state_.time % day_length;
  if (siege_bar_ && crew_.alive().empty() && !crew_.present().empty()) {
    // Else the raiders would wait at the bed, and dying again and again would win the siege.
    enemies_.end_raid();
    world_.broadcast(words_("siege.lost"));
    world_.emit(SiegeLost{});
    siege_bar_.reset();
  }
  if (siege_bar_ && world_.age() - besieged_at_ <= siege_patience) return;
  siege_bar_.reset();

  if (state_.raid_target) {
    // The dead are on their way back to their beds, so they have not fled.
    const bool is_left =
        crew_.alive().size() == crew_.present().size() &&
        crew_.anyone_within(gameplay::center_of(*state_.raid_target), raid_reach + 8) == nullptr;
    if (enemies_.raiders_left() > 0 && state_.is_night()) {
      if (is_left) follow_players();
      return;
    }
    state_.raid_target.reset();
  }
  if (enemies_.raiders_left() > 0) return enemies_.end_raid();
  if (!is_pending() || hour < raid_warning || hour >= dawn) return;
  if (hour >= raid_start) return begin_night_raid();
  if (std::exchange(day_of_warning_, state_.day()) == state_.day()) return;
  announce(world_, {}, words_("raid.warning"), {Sound::event_raid_horn, 0.4F});
  world_.broadcast(words_("raid.advice"));
}

// What is left of a raid joins the next one, so a raid of the least size only moves the target.
void Raids::follow_players() {
  const std::vector<Crew::Member> alive = crew_.alive();
  if (alive.empty()) return;
  const Vec3 target = alive.front().player.location().position;
  state_.raid_target = block_containing(target);
  enemies_.start_raid(target, 0.01);
}

void Raids::begin_night_raid() {
  const std::vector<Crew::Member> alive = crew_.alive();
  if (alive.empty()) return;
  Vec3 target = alive.front().player.location().position;
  // Those who are far from home meet a smaller band.
  double size = 0.6;
  for (const Crew::Member& member : alive) {
    const Installed* bed =
        structures_.nearest(Role::bed, member.player.location().position, raid_reach);
    if (bed == nullptr) continue;
    target = gameplay::center_of(bed->position);
    size = 1;
  }
  state_.day_of_raid = state_.day();
  state_.raid_target = block_containing(target);
  enemies_.start_raid(target, size);
}

}  // namespace rampart::refuge
