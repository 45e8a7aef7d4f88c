#include "server/host/hub/fixture_view.hpp"

#include "plugins/api/npc.hpp"
#include "plugins/api/props.hpp"
#include "server/base/crypto.hpp"
#include "server/host/hub/zone.hpp"
#include "server/host/scores/hub_signs.hpp"
#include "server/maps/box.hpp"

namespace rampart::server {
namespace {

// In creative mode a player reaches 5 blocks. The rest is for the steps since their last report.
constexpr double longest_click = 6;

std::optional<Profile> skin_of(const Fixture& npc) {
  if (npc.texture.empty()) return std::nullopt;
  Profile::Property textures{"textures", npc.texture};
  if (!npc.signature.empty()) textures.signature = npc.signature;
  return Profile{.id = uuid_from_name(npc.texture), .properties = {std::move(textures)}};
}

FixtureView show_npc(World& world, const Fixture& fixture) {
  std::vector<Text> lines = fixture.lines;
  if (fixture.heading) lines.insert(lines.begin(), *fixture.heading);
  Npc npc = spawn_npc(world, {fixture.type, fixture.at.position, fixture.at.rotation,
                              std::move(lines), fixture.item, skin_of(fixture)});
  const EntityFacts& facts = facts_of(fixture.type);
  return {std::move(npc.label), std::move(npc.body), longest_click + facts.width + facts.height};
}

/// A text cannot be clicked, so one that does something gets an unseen box.
FixtureView target_over_text(World& world, const Fixture& fixture, std::size_t lines) {
  if (fixture.actions == FixtureActions{}) return {};
  const float width = 2 * fixture.scale;
  const auto height = static_cast<float>(sign_line_height * lines * fixture.scale);
  Entity box = world.spawn({EntityType::interaction, {fixture.at.position}});
  box.set(meta::width, width);
  box.set(meta::height, height);
  return {.target = std::move(box), .reach = longest_click + width + height};
}

FixtureView show_hologram(World& world, const Fixture& fixture) {
  if (fixture.lines.empty()) return {};
  FixtureView view = target_over_text(world, fixture, fixture.lines.size());
  view.display =
      spawn_hologram(world, fixture.at.position, fixture.scale,
                     stack_lines(fixture.lines.front(), std::span{fixture.lines}.subspan(1)));
  return view;
}

// Blocks are only drawn. A real Nether portal would have the client close every menu that it opens.
Entity draw_block(World& world, Vec3 corner, BlockState block) {
  Entity display = world.spawn({EntityType::block_display, {corner}});
  display.set(meta::displayed_block, block);
  return display;
}

FixtureView show_portal(World& world, const Fixture& portal) {
  if (portal.block.is_air()) return {};
  const Box box = Box::between(portal.from, portal.to);
  const auto [x, y, z] = box.size();
  const BlockState block = portal.block.block() == Block::nether_portal
                               ? portal.block.with("axis", x >= z ? "x" : "z")
                               : portal.block;
  Entity display = draw_block(world, lowest_corner_of(box.low), block);
  display.set(meta::scale, {static_cast<float>(x), static_cast<float>(y), static_cast<float>(z)});
  display.set(meta::brightness, meta::full_light);
  return {std::move(display)};
}

FixtureView show_pad(World& world, const Fixture& pad) {
  if (pad.block.is_air()) return {};
  const auto [x, y, z] = pad.at.position;
  return {draw_block(world, {std::floor(x), y, std::floor(z)}, pad.block)};
}

}  // namespace

FixtureView show_fixture(World& world, const Fixture& fixture) {
  switch (fixture.kind) {
    case FixtureKind::npc:
      return show_npc(world, fixture);
    case FixtureKind::hologram:
      return show_hologram(world, fixture);
    case FixtureKind::leaderboard:
      return target_over_text(world, fixture, fixture.places + 1);
    case FixtureKind::portal:
      return show_portal(world, fixture);
    case FixtureKind::launch_pad:
      return show_pad(world, fixture);
  }
  return {};
}

}  // namespace rampart::server
