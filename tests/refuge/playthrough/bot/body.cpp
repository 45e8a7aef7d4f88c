#include "tests/refuge/playthrough/bot/body.hpp"

#include <fmt/format.h>

#include <cstdlib>

#include "plugins/api/blocks.hpp"
#include "plugins/api/container.hpp"
#include "plugins/gameplay/building/mining/dig_time.hpp"

namespace rampart::refuge::bot {
namespace {

constexpr int hotbar_size = 9, ticks_of_a_click = 8, most_ticks = 4 * 60 * 1200;

}  // namespace

Body::Body(testing::TestServer& server, testing::FakePlayer& client, const Content& content,
           std::ostream& diary)
    : server_(server), client_(client), content_(content), diary_(diary) {
  physics_.position = player().location().position;
}

bool Body::sidebar_has(std::string_view part) const {
  return std::ranges::any_of(screen().sidebar,
                             [&](const std::string& line) { return line.find(part) != line.npos; });
}

bool Body::has_boss_bar(std::string_view start) const {
  return std::ranges::any_of(screen().boss_bars,
                             [&](const auto& bar) { return bar.second.title.starts_with(start); });
}

bool Body::knows(const Recipe& recipe) const {
  return recipe.is_known_at_first ||
         std::ranges::count(screen().chat, "New recipe: " + content_.name_of(recipe.id).plain()) >
             0;
}

void Body::note(const std::string& line) const {
  diary_ << fmt::format("{:6.1f} min  {}\n", minutes(), line) << std::flush;
}

void Body::note_detail(const std::string& line) const {
  if (std::getenv("REFUGE_TRACE") == nullptr) return;
  note(fmt::format("    {} (at {:.1f} {:.1f} {:.1f}, health {:.0f}, food {}; {})", line, feet().x,
                   feet().y, feet().z, player().health(), player().food().level,
                   screen().action_bar));
}

void Body::tick() {
  if (++ticks_ > most_ticks) throw std::runtime_error("the bot has played for four hours");
  screen().particles.clear();
  screen().sounds.clear();
  server_.tick();
  for (const Vec3 place : std::exchange(status().teleports, {})) {
    physics_ = {.position = place};
    note_detail("is put back");
  }
  for (const Vec3 push : std::exchange(status().velocities, {})) physics_.velocity = push;
}

void Body::step(gameplay::Controls keys) {
  constexpr double sprint_factor = 1.3;
  const double speed = player().attribute(Attribute::movement_speed);
  keys.sprint = keys.sprint && player().food().level > 6 && !physics_.in_water;
  keys.jump = keys.jump || physics_.in_water;
  if (std::exchange(is_sprinting_, keys.sprint) != keys.sprint) client_.sprint(keys.sprint);
  const BlockReader blocks{world().blocks()};
  gameplay::walk(physics_, keys,
                 {.speed = player().item_in_use() ? speed / sprint_factor / 5 : speed,
                  .gravity = player().attribute(Attribute::gravity)},
                 blocks);
  client_.move_to({feet(), rotation_}, physics_.on_ground);
  tick();
  if (player().game_mode() == GameMode::spectator) throw Died{};
}

void Body::wait(int ticks) {
  for (; ticks > 0; --ticks) step();
}

void Body::await_revival() {
  while (player().game_mode() == GameMode::spectator) tick();
  while (!world().blocks().is_loaded(chunk_containing(block_containing(feet())))) tick();
  wait(10);
}

const ItemKind* Body::kind_of(const ItemStack& stack) const {
  if (stack.empty()) return nullptr;
  if (!stack.tag.empty()) return content_.item(stack.tag.substr(0, stack.tag.find('/')));
  for (const auto& [id, kind] : content_.items) {
    if (kind.is_plain && kind.type == stack.type) return &kind;
  }
  return nullptr;
}

Quality Body::quality_in(int slot) const {
  const std::string& tag = player().item(slot).tag;
  return tag.empty() ? Quality::crude : static_cast<Quality>(tag[tag.find('/') + 1] - '0');
}

int Body::count(std::string_view what) const {
  int sum = 0;
  for (int slot = 0; slot < inventory_slots; ++slot) {
    const ItemKind* kind = kind_in(slot);
    if (kind == nullptr || !kind->counts_as(what)) continue;
    if (kind->id == what || kind->part->grade < 2) sum += player().item(slot).count;
  }
  return sum;
}

std::optional<int> Body::best_slot(const std::function<double(const ItemKind&)>& score) const {
  std::optional<int> best;
  double highest = 0;
  for (int slot = 0; slot < pack_slots; ++slot) {
    const ItemKind* kind = kind_in(slot);
    const double value = kind != nullptr ? score(*kind) * factor_of(quality_in(slot)) : 0;
    if (value <= highest) continue;
    highest = value;
    best = slot;
  }
  return best;
}

void Body::hold(int slot) {
  if (slot == player().selected_slot()) return;
  if (slot < hotbar_size) {
    client_.select_slot(slot);
  } else {
    mouse().click(testing::in_inventory(slot), ClickType::swap_key, player().selected_slot());
  }
  wait(2);
}

bool Body::hold(std::string_view item) {
  const std::optional<int> slot = best_slot([&](const ItemKind& kind) { return kind.id == item; });
  if (slot) hold(*slot);
  return slot.has_value();
}

void Body::wear(int slot, int armor_slot) {
  hold(slot);
  mouse().click(testing::in_inventory(armor_slot), ClickType::swap_key, player().selected_slot());
  wait(ticks_of_a_click);
}

void Body::throw_away(int slot) {
  mouse().click(testing::in_inventory(slot), ClickType::drop_stack);
  wait(4);
}

void Body::use(int ticks) {
  step();
  client_.use();
  wait(ticks);
}

void Body::click(BlockPos block) {
  look_at(gameplay::center_of(block));
  step();
  client_.use_on(block);
  wait(4);
}

void Body::click(EntityId entity) {
  client_.right_click(entity);
  wait(ticks_of_a_click);
}

bool Body::dig(BlockPos block) {
  const BlockState state = world().block_at(block);
  const auto rate_with = [&](Item tool) { return gameplay::dig_rate(state, {.tool = tool}); };
  // A weapon would wear out.
  const std::optional<int> tool = best_slot([&](const ItemKind& kind) {
    return rate_with(kind.type) > 1.5 * rate_with(Item::air) ? rate_with(kind.type) + 1
           : kind.durability == 0                            ? 0.5
                                                             : 0;
  });
  if (tool) hold(*tool);
  look_at(gameplay::center_of(block));
  step();
  const auto time = gameplay::dig_time(gameplay::dig_rate(
      state, {.tool = player().held_item(Hand::main).type,
              .bonuses = {.efficiency = player().attribute(Attribute::mining_efficiency)},
              .is_on_ground = physics_.on_ground}));
  if (!time || *time > Ticks{400}) return false;
  client_.dig(block, Face::up);
  const float health = player().health();
  for (Ticks spent; spent < *time; spent += Ticks{1}) {
    step();
    if (player().health() >= health - 1) continue;
    client_.abort_digging(block);
    return false;
  }
  if (*time > Ticks{0}) client_.finish_digging(block, Face::up);
  wait(5);
  return world().block_at(block) != state;
}

void Body::command(const std::string& line) {
  client_.say(line);
  wait(ticks_of_a_click);
}

bool Body::choose(const std::string& button) {
  const bool is_there = std::ranges::any_of(menu(), [&](const auto& each) {
    return each.second.name && each.second.name->plain() == button;
  });
  if (is_there) client_.choose(button);
  wait(ticks_of_a_click);
  return is_there;
}

bool Body::answer(const std::string& button) {
  const std::optional<testing::SeenDialog> dialog = mouse().dialog();
  if (!dialog || std::ranges::count(dialog->buttons, button) == 0) return false;
  mouse().answer(button);
  wait(ticks_of_a_click);
  return true;
}

void Body::click_slot(int slot, ClickType type) {
  mouse().click(testing::in_container(slot), type);
  wait(4);
}

void Body::close() {
  if (mouse().dialog()) mouse().cancel_dialog();
  if (player().viewed_container() != nullptr) mouse().close();
  step();
}

}  // namespace rampart::refuge::bot
