#include "tests/refuge/playthrough/bot/rover.hpp"

#include <fmt/format.h>

#include "plugins/api/world_entities.hpp"
#include "plugins/gameplay/physics/ray.hpp"

namespace rampart::refuge::bot {
namespace {

using gameplay::center_of;

constexpr Vec3 eye_height{.y = 1.62};

double level_length(Vec3 vector) {
  return Vec3{vector.x, 0, vector.z}.length();
}

const ItemStack* stack_in(const testing::SeenEntity& entity) {
  if (entity.type != EntityType::item) return nullptr;
  for (const auto& [field, value] : entity.metadata) {
    if (const auto* stack = std::get_if<Boxed<ItemStack>>(&value)) return &**stack;
  }
  return nullptr;
}

}  // namespace

bool Rover::go(Vec3 toward, const Arrival& has_arrived) {
  for (int tries = 0; tries < 8; ++tries) {
    const double way = body_.distance_to(toward);
    const int effort = static_cast<int>(way < 8 ? 1500 : 4000 + 200 * way);
    std::optional<Route> route = country_.route(body_.feet(), toward, has_arrived, effort);
    if (route && follow(*route)) return true;
    if (body_.distance_to(toward) < way - 4) tries = 0;
    body_.note_detail(fmt::format("{} to {:.0f} {:.0f} {:.0f}", route ? "is stuck" : "has no way",
                                  toward.x, toward.y, toward.z));
    const Vec3 here = body_.feet();
    const auto is_away = [&](Vec3 feet) { return (feet - here).length() > 24; };
    const bool is_caught = !country_.route(here, toward, is_away, 6000);
    if (!route && !is_caught) return false;
    if (is_caught || tries > 1) dig_out(route && !route->empty() ? route->front() : toward);
  }
  return false;
}

bool Rover::go_near(Vec3 point, double distance) {
  return go(point, [&](Vec3 feet) { return (feet - point).length() <= distance; });
}

bool Rover::reach(BlockPos block, double distance) {
  const auto can_click = [&](Vec3 feet) {
    if ((feet + eye_height - center_of(block)).length() > distance) return false;
    const auto hit = gameplay::cast_ray(country_, feet + eye_height, center_of(block));
    return !hit || hit->block == block;
  };
  return (body_.physics().on_ground && can_click(body_.feet())) || go(center_of(block), can_click);
}

bool Rover::follow(Route& route) {
  const auto is_at_next = [&] {
    const Vec3 way = route.front() - body_.feet();
    return level_length(way) < (route.size() == 1 ? 0.2 : 0.4) && way.y < 0.6 && way.y > -2;
  };
  for (int stalled = 0, snags = 0; stalled < 100 && snags < 6; ++stalled) {
    if (body_.ticks() % 8 == 0) react();
    if (body_.ticks() % 40 == 0 && route.size() > 24 && !is_reacting_) on_the_road();
    if (stalled == 40) {
      country_.avoid(route.front());
      ++snags;
    }
    if ((stalled == 40 || body_.distance_to(route.front()) > 4) && !rejoin(route)) return false;
    for (; !route.empty() && is_at_next(); route.pop_front()) stalled = 0;
    if (route.empty()) {
      body_.wait(2);
      for (int ticks = 0; ticks < 20 && !body_.physics().on_ground; ++ticks) body_.step();
      return true;
    }
    const Vec3 way = route.front() - body_.feet();
    body_.look_at(route.front() + eye_height);
    body_.step({.forward = route.size() == 1 ? 0.6 : 1,
                .yaw = rotation_along(way).yaw,
                .jump = way.y > 0.6 || (stalled > 15 && body_.physics().hit_wall),
                .sprint = route.size() > 3});
  }
  return false;
}

bool Rover::rejoin(Route& route) const {
  route.erase(route.begin(), route.begin() + std::min<std::ptrdiff_t>(std::ssize(route) - 1, 3));
  const Vec3 next = route.front();
  const auto back =
      country_.route(body_.feet(), next, [&](Vec3 feet) { return feet == next; }, 3000);
  if (back) route.insert(route.begin(), back->begin(), back->end() - 1);
  return back.has_value();
}

// It digs one step of a stair.
void Rover::dig_out(Vec3 toward) {
  const Vec3 way = toward - body_.feet();
  const BlockPos feet = block_containing(body_.feet() + Vec3{.y = 0.2});
  const Face side = std::abs(way.x) > std::abs(way.z) ? (way.x > 0 ? Face::east : Face::west)
                                                      : (way.z > 0 ? Face::south : Face::north);
  for (const BlockPos block : {feet + BlockPos{.y = 2}, beside(feet, side) + BlockPos{.y = 1},
                               beside(feet, side) + BlockPos{.y = 2}}) {
    if (gameplay::is_solid(country_.at(block))) body_.dig(block);
  }
  for (int ticks = 0; ticks < 12; ++ticks) {
    const Vec3 ahead = center_of(beside(feet, side)) - body_.feet();
    body_.step({.forward = 1, .yaw = rotation_along(ahead).yaw, .jump = ticks == 0});
  }
}

void Rover::gather(double distance) {
  for (const testing::SeenEntity& entity : body_.entities()) {
    const ItemStack* stack = stack_in(entity);
    if (stack == nullptr || body_.kind_of(*stack) == nullptr) continue;
    if (body_.distance_to(entity.location.position) > distance) continue;
    if (ignored_[entity.id] > body_.ticks()) continue;
    make_room();
    for (int tries = 0; tries < 4; ++tries) {
      const std::optional<Location> place = body_.world().entities().location_of(entity.id);
      if (!place) break;
      const auto is_at_hand = [&](Vec3 feet) {
        const Vec3 way = place->position - feet;
        return level_length(way) < 1.1 && way.y > -0.5 && way.y < 2;
      };
      if (!is_at_hand(body_.feet())) {
        auto route = country_.route(body_.feet(), place->position, is_at_hand, 400);
        if (route) follow(*route);
      }
      body_.wait(3);
    }
    ignored_[entity.id] = body_.ticks() + 2400;
  }
}

void Rover::discard(int slot) {
  const ItemStack thrown = body_.player().item(slot);
  body_.look_at(body_.player().eye_position() -
                direction_of({body_.player().location().rotation.yaw, 0}));
  body_.step();
  body_.throw_away(slot);
  for (const testing::SeenEntity& entity : body_.entities()) {
    const ItemStack* stack = stack_in(entity);
    if (stack != nullptr && stack->type == thrown.type)
      ignored_[entity.id] = body_.ticks() + 24'000;
  }
}

bool Rover::take(BlockPos block) {
  for (int tries = 0; tries < 6 && !country_.at(block).is_air() && reach(block); ++tries) {
    react();
    if (!body_.dig(block)) continue;
    gather();
    return true;
  }
  return false;
}

bool Rover::is_open_ground(BlockPos cell) const {
  const BlockState ground = country_.at(beside(cell, Face::down));
  if (!gameplay::is_full_cube(ground) || country_.is_in_camp(cell)) return false;
  bool is_open = ground.block() != Block::barrel;
  // With room on all sides, it bars nobody's way.
  for (int index = 0; index < 9; ++index) {
    const auto& facts =
        gameplay::block_facts(country_.at(cell + BlockPos{index % 3 - 1, 0, index / 3 - 1}));
    is_open = is_open && facts.replaceable && facts.fluid == gameplay::Fluid::none;
  }
  return is_open && country_.at(beside(cell, Face::up)).is_air();
}

bool Rover::place(const std::string& item, BlockPos cell) {
  const bool has_come = go(center_of(cell), [&](Vec3 feet) {
    const Vec3 way = center_of(cell) - feet;
    return level_length(way) > 1.8 && way.length() < 3.3 &&
           gameplay::is_clear(country_, feet + eye_height, center_of(cell) - Vec3{.y = 0.45});
  });
  if (!has_come) return false;
  if (!country_.at(cell).is_air()) body_.dig(cell);
  const int before = body_.count(item);
  if (body_.hold(item)) body_.click(beside(cell, Face::down));
  return body_.count(item) < before;
}

std::optional<BlockPos> Rover::place_near(const std::string& item, Vec3 point) {
  std::set<BlockPos> tried;
  while (tried.size() < 12 && body_.count(item) > 0) {
    const auto is_fit = [&](Vec3 feet) {
      return !tried.contains(block_containing(feet)) && is_open_ground(block_containing(feet));
    };
    std::optional<Route> route = country_.route(point, point, is_fit, 5000);
    // Something may stand on the point itself.
    if (!route) route = country_.route(body_.feet(), point, is_fit, 5000);
    if (!route) break;
    const BlockPos cell = block_containing(route->back());
    if (place(item, cell)) return cell;
    tried.insert(cell);
  }
  body_.note_detail("cannot place " + item);
  return std::nullopt;
}

}  // namespace rampart::refuge::bot
