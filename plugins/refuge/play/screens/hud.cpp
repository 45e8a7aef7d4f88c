#include "plugins/refuge/play/screens/hud.hpp"

#include <fmt/format.h>

#include "plugins/refuge/play/common/notices.hpp"
#include "plugins/refuge/play/common/zones.hpp"

namespace rampart::refuge {
namespace {

constexpr std::array<std::string_view, 3> bearing_names{"goal", "bed", "death"};

/// The clock moves in steps of ten minutes, and the sun rises at six.
std::string clock_at(Ticks time) {
  const std::int64_t steps = (time + Ticks{6000}) % day_length * 144 / day_length;
  return fmt::format("{:02}:{}0", steps / 6, steps % 6);
}

/// Returns the arrow that points at `target` on the screen of one who stands at `from`.
const char* arrow_to(const Location& from, BlockPos target) {
  constexpr std::array arrows{"↑", "↗", "→", "↘", "↓", "↙", "←", "↖"};
  const float turn =
      rotation_along(gameplay::center_of(target) - from.position).yaw - from.rotation.yaw;
  return arrows[std::lround(std::remainder(turn, 360.0F) / 45) & 7];
}

}  // namespace

Hud::Hud(World& world, const Catalog& catalog, const Land& land, const WorldState& state,
         Crew& crew, const Goals& goals)
    : world_(world),
      catalog_(catalog),
      land_(land),
      state_(state),
      crew_(crew),
      goals_(goals),
      bearings_(world) {
  handles_ += world.every(second, [this] {
    const Goal goal = goals_.current();
    for (const Crew::Member& member : crew_.present()) show(member, goal);
  });
  handles_ +=
      world.on({ListenerPriority::late, true}, [this](RightClick& click) { turn_compass(click); });
}

std::optional<BlockPos> Hud::target_of(const Crew::Member& member, const Goal& goal,
                                       Bearing bearing) const {
  if (bearing == Bearing::goal) return goals_.destination(goal);
  return bearing == Bearing::bed ? member.character.bed : member.character.place_of_death;
}

void Hud::show(const Crew::Member& member, const Goal& goal) {
  const Messages& words = catalog_.words();
  Player& player = member.player;
  const Location& place = player.location();
  const BlockPos feet = block_containing(place.position);
  const Vitals& vitals = member.character.vitals;
  const Core* core = core_over(land_, state_, place.position);
  const bool has_raid_today =
      has_raid(state_.day()) && state_.day_of_raid != state_.day() && !state_.ending();

  std::vector<Text> lines{
      words(has_raid_today ? "hud.raid_day" : "hud.day",
            {{"day", state_.day()}, {"time", clock_at(state_.time)}}),
      words(core != nullptr ? "zone." + name_in(corruption_names, core->kind)
                            : "region." + name_in(region_names, land_.region_at(feet.x, feet.z))),
      words("hud.water", {{"meter", meter(vitals.water,
                                          vitals.water < Vitals::low ? Color::red : Color::aqua)}}),
      words("hud.warmth",
            {{"meter",
              meter(vitals.warmth, vitals.warmth < Vitals::low ? Color::red : Color::gold)}}),
      "",
      Text{goal.title}.colored(Color::yellow)};
  std::ranges::move(goals_.checklist(goal, player), std::back_inserter(lines));

  Bearing& bearing = bearings_[player];
  if (!target_of(member, goal, bearing)) bearing = Bearing::goal;
  const std::optional<BlockPos> target = target_of(member, goal, bearing);
  if (is_in_zone(land_, state_, place.position, Corruption::jamming)) {
    Random random{static_cast<std::uint64_t>(world_.age())};
    player.point_compass(feet + BlockPos{random.between(-99, 99), 0, random.between(-99, 99)});
    lines.push_back(words("hud.jammed"));
  } else if (target) {
    player.point_compass(*target);
    lines.push_back(
        words("hud.to_" + name_in(bearing_names, bearing),
              {{"arrow", arrow_to(place, *target)},
               {"blocks", std::lround((gameplay::center_of(*target) - place.position).length())}}));
  }
  player.show_sidebar({words("name"), std::move(lines)});
}

void Hud::turn_compass(RightClick& click) {
  Player& player = click.player;
  if (player.held_item(Hand::main).type != Item::compass || works_block(world_, click)) return;
  click.cancelled = true;
  const Crew::Member member{player, crew_.character(player)};
  const Goal goal = goals_.current();
  Bearing& bearing = bearings_[player];
  do {
    bearing = static_cast<Bearing>((static_cast<std::size_t>(bearing) + 1) % bearing_names.size());
  } while (bearing != Bearing::goal && !target_of(member, goal, bearing));
  player.show_action_bar(catalog_.words()("compass." + name_in(bearing_names, bearing)));
  show(member, goal);
}

}  // namespace rampart::refuge
