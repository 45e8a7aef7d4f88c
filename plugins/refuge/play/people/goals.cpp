#include "plugins/refuge/play/people/goals.hpp"

#include <algorithm>

#include "plugins/refuge/play/common/notices.hpp"
#include "plugins/refuge/play/common/zones.hpp"

namespace rampart::refuge {

Goal Goals::of(Ending ending) const {
  const Story::Finale& finale = catalog_.content().story.finales[static_cast<std::size_t>(ending)];
  return {finale.title, finale.offer, finale.needs, Place::refuge};
}

Goal Goals::current() const {
  if (const Step* step = current_step(catalog_.content().story, state_)) return of(*step);
  const Messages& words = catalog_.words();
  if (state_.ending()) return {words("goal.after.title"), words("goal.after.hint")};
  const std::string key = state_.broadcast ? "goal.hold" : "goal.choose";
  return {words(key + ".title"), words(key + ".hint"), {}, Place::refuge};
}

Machine* Goals::outlet_at(Place place) const {
  const Vec3 terminal = gameplay::center_of(land_.site(place).focus);
  Machine* best = nullptr;
  for (const Installed& each : structures_.machines()) {
    if ((gameplay::center_of(each.position) - terminal).length() > grid_reach) continue;
    if (best == nullptr || each.machine->grid_power > best->grid_power) best = each.machine;
  }
  return best;
}

int Goals::power_at(Place place) const {
  const Machine* outlet = outlet_at(place);
  return outlet != nullptr ? static_cast<int>(outlet->grid_power) : 0;
}

int Goals::amount_of(const Need& need, const Goal& goal, Player& player) const {
  using enum Need::Kind;
  switch (need.kind) {
    case has:
    case brings:
      return player.inventory().count(catalog_.match(need.what));
    case in_refuge: {
      const Site& refuge = land_.site(Place::refuge);
      return structures_.count(*value_in<Role>(role_names, need.what), refuge.low, refuge.high);
    }
    case trust:
      return state_.relations.at(need.what).trust;
    case power:
      return power_at(*goal.place);
    case clear:
      return core_over(land_, state_, gameplay::center_of(land_.site(*goal.place).focus)) ? 0 : 1;
    case cleansed:
      return static_cast<int>(state_.cleansed.size());
    case settlers:
      return static_cast<int>(std::ranges::count_if(
          state_.relations, [](auto& each) { return each.second.is_settled; }));
    default:
      return state_.tally_of(need.kind, need.what);
  }
}

bool Goals::is_met(const Goal& goal, Player& player) const {
  return std::ranges::all_of(
      goal.needs, [&](const Need& need) { return amount_of(need, goal, player) >= need.count; });
}

Text Goals::name_in_need(const Need& need) const {
  if (need.what.empty()) return {};
  if (need.kind == Need::Kind::trust) return catalog_.content().survivor(need.what)->name;
  if (need.kind == Need::Kind::in_refuge) return catalog_.words()("role." + need.what);
  return catalog_.content().name_of(need.what);
}

std::vector<Text> Goals::checklist(const Goal& goal, Player& player) const {
  const Messages& words = catalog_.words();
  std::vector<Text> lines;
  for (const Need& need : goal.needs) {
    const int amount = std::min(amount_of(need, goal, player), need.count);
    Text line = words("need." + name_in(need_names, need.kind), {{"name", name_in_need(need)}});
    if (need.count > 1) line += " " + std::to_string(amount) + "/" + std::to_string(need.count);
    lines.push_back(checked(words, amount == need.count, std::move(line)));
  }
  return lines;
}

std::optional<BlockPos> Goals::destination(const Goal& goal) const {
  for (const Need& need : goal.needs) {
    if (need.kind == Need::Kind::in_refuge) return land_.site(Place::refuge).focus;
    if (need.kind == Need::Kind::trust && state_.relations.at(need.what).trust < need.count) {
      return block_containing(survivors_.position_of(*catalog_.content().survivor(need.what)));
    }
  }
  if (!goal.place) return std::nullopt;
  const BlockPos terminal = land_.site(*goal.place).focus;
  const Core* core = core_over(land_, state_, gameplay::center_of(terminal));
  const bool needs_clearing = std::ranges::count(goal.needs, Need::Kind::clear, &Need::kind) > 0;
  return needs_clearing && core != nullptr ? core->position : terminal;
}

}  // namespace rampart::refuge
