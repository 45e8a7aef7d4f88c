#include "tests/refuge/playthrough/bot/supplier.hpp"

#include <fmt/format.h>

#include "plugins/api/container.hpp"
#include "plugins/refuge/rules/calendar.hpp"
#include "tests/refuge/playthrough/bot/scoped.hpp"

namespace rampart::refuge::bot {
namespace {

constexpr int deepest_plan = 4, first_part_slot = 19, result_slot = 25;

/// A full pack loses first what is not here, and then these from the last on.
constexpr std::array keepsakes{
    "neural_core",   "serum",   "cleanser",     "generator",   "turret",   "purifier", "plank_wall",
    "storm_crystal", "toxin",   "water",        "canned_food", "ration",   "wood",     "scrap",
    "wire",          "circuit", "processor",    "workbench",   "campfire", "bed",      "pick",
    "gas_mask",      "bottle",  "foul_water",   "medkit",      "bandage",  "glass",    "coal",
    "steel",         "potato",  "baked_potato", "cloth",       "fibre",    "herb",     "bread",
    "alloy",         "sinew",   "mesh",         "cell"};

int times_for(int missing, int each) {
  return (missing + each - 1) / each;
}

}  // namespace

Supplier::Plan Supplier::plan(const Amount& amount, int depth) {
  if (body_.count(amount.what) >= amount.count) return {0, [] {}};
  if (depth > deepest_plan) return {};
  const std::string item = quickest_kind(amount, depth).what;
  const int missing = amount.count - body_.count(amount.what);
  Plan best = plan_finding(item, missing, depth);
  for (const auto way : {&Supplier::plan_crafting, &Supplier::plan_trading}) {
    if (best.seconds < 15) break;
    Plan other = (this->*way)(item, missing, depth);
    if (other.seconds < best.seconds) best = std::move(other);
  }
  return best;
}

Amount Supplier::quickest_kind(const Amount& part, int depth) {
  std::vector<const ItemKind*> kinds = choices_for(content_, part.what);
  if (kinds.size() == 1) return part;
  // The finest parts are too rare to go looking for.
  std::erase_if(kinds, [](const ItemKind* kind) { return kind->part->grade > 1; });
  const auto seconds = [&](const ItemKind* kind) {
    return plan({kind->id, part.count}, depth).seconds;
  };
  return {std::ranges::min(kinds, {}, seconds)->id, part.count};
}

Supplier::Plan Supplier::plan_finding(const std::string& item, int missing, int depth) {
  const Source source = country_.best_source(item, missing, body_.feet(), chunks_in_view_);
  std::vector<Amount> tools;
  if (item == item_ids::foul_water) tools.push_back({item_ids::bottle, missing});
  return {source.seconds + (tools.empty() ? 0 : plan(tools.front(), depth + 1).seconds), [=, this] {
            obtain(tools);
            work(source.block, missing);
          }};
}

Supplier::Plan Supplier::plan_crafting(const std::string& item, int missing, int depth) {
  const Recipe* recipe = content_.recipe(item);
  if (recipe == nullptr || !body_.knows(*recipe)) return {};
  const int times = times_for(missing, recipe->count);
  double seconds = recipe->station ? 10 : 2;
  for (const auto& [what, count] : recipe->parts) {
    seconds += plan({what, count * times}, depth + 1).seconds;
  }
  return {seconds, [=, this] { craft(*recipe, times); }};
}

Supplier::Plan Supplier::plan_trading(const std::string& item, int missing, int depth) {
  Plan best;
  for (const Survivor& survivor : content_.survivors) {
    for (int slot = 0; slot < std::ssize(survivor.trades); ++slot) {
      const Survivor::Trade& trade = survivor.trades[slot];
      if (trade.ware.what != item) continue;
      const int times = times_for(missing, trade.ware.count);
      const Amount price{trade.price.what, trade.price.count * times};
      const int day = day_at(body_.world().sky().time());
      const double seconds = (sold_out_[&survivor] == day ? 600 : 10) +
                             2 * body_.distance_to(position_of(survivor)) / blocks_a_second +
                             plan(price, depth + 2).seconds;
      if (seconds >= best.seconds) continue;
      best = {seconds, [=, this, &survivor] {
                obtain({price});
                if (!address(survivor) || !body_.answer("Let us trade")) return;
                body_.note_detail("buys " + item);
                for (int done = 0; done < times && !body_.menu().empty(); ++done) {
                  body_.click_slot(slot);
                }
                const bool is_sold_out = body_.mouse().dialog().has_value();
                body_.close();
                if (!is_sold_out) return;
                sold_out_[&survivor] = day;
                body_.wait(5 * Ticks::per_second);
              }};
    }
  }
  return best;
}

void Supplier::obtain(const std::vector<Amount>& amounts) {
  std::vector<Amount> all = wanted_;
  all.insert(all.end(), amounts.begin(), amounts.end());
  const Scoped wanting{wanted_, all};
  const auto is_missing = [&](const Amount& it) { return body_.count(it.what) < it.count; };
  for (int rounds = 0;; ++rounds) {
    const auto missing = std::ranges::find_if(amounts, is_missing);
    if (missing == amounts.end()) return;
    Plan best = plan(*missing, 0);
    if (best.seconds > 240) {
      const Scoped further{chunks_in_view_, 30};
      best = plan(*missing, 0);
    }
    if (best.seconds >= forever || rounds > 400 || wanted_.size() > 60) {
      throw std::runtime_error("the bot finds no way to get " + missing->what);
    }
    body_.note_detail(fmt::format("wants {} {}, has {}, expects {:.0f} s", missing->count,
                                  missing->what, body_.count(missing->what), best.seconds));
    tidy();
    best.carry_out();
    rover_.react();
    rover_.on_the_road();
  }
}

void Supplier::work(BlockPos source, int missing) {
  const Block type = country_.at(source).block();
  if (type == Block::barrel) return loot(source);
  if (type != Block::water) {
    rover_.take(source);
    return country_.strike_off(source);
  }
  const int before = body_.count(item_ids::foul_water);
  const bool is_there = rover_.reach(source, 3.5);
  for (; is_there && missing > 0 && body_.hold(item_ids::bottle); --missing) {
    body_.look_at(gameplay::center_of(source));
    body_.use(6);
  }
  if (body_.count(item_ids::foul_water) == before) country_.strike_off(source);
}

void Supplier::loot(BlockPos barrel) {
  if (rover_.reach(barrel)) body_.click(barrel);
  country_.strike_off(barrel);
  for (int slot = 0;; ++slot) {
    const Container* open = body_.player().viewed_container();
    if (open == nullptr || slot == open->size()) break;
    if (!open->item(slot).empty()) body_.click_slot(slot, ClickType::shift_left);
  }
  body_.note_detail(body_.player().viewed_container() != nullptr ? "loots" : "cannot loot");
  body_.close();
  tidy();
}

std::string Supplier::station_of(const Recipe& recipe) const {
  for (const auto& [id, kind] : content_.items) {
    if (kind.placed && kind.placed->role == recipe.station) return id;
  }
  return {};
}

void Supplier::craft(const Recipe& recipe, int times) {
  Assembly assembly;
  for (const auto& [what, count] : recipe.parts) {
    assembly.parts.push_back(content_.item(quickest_kind({what, count * times}, 1).what));
  }
  assemble(recipe, assembly, times);
}

void Supplier::improve(const std::string& item, double seconds) {
  const Recipe& recipe = *content_.recipe(item);
  if (!body_.knows(recipe)) return;
  Assembly assembly;
  for (const Amount& part : recipe.parts) {
    const ItemKind* finest = content_.item(quickest_kind(part, 1).what);
    for (const ItemKind* kind : choices_for(content_, part.what)) {
      // Electronics are scarce, and the story needs the best of them.
      if (part.what != "electronics" && seconds_for({kind->id, part.count}) < 40) finest = kind;
    }
    assembly.parts.push_back(finest);
    seconds -= seconds_for({finest->id, part.count});
  }
  if (recipe.station) seconds -= seconds_for({station_of(recipe)});
  const Quality quality = result_of(content_, recipe, assembly, skills).quality;
  for (int slot = 0; slot < inventory_slots; ++slot) {
    if (body_.kind_in(slot) == content_.item(item) && body_.quality_in(slot) >= quality) return;
  }
  if (seconds > 0) assemble(recipe, assembly, 1);
}

// It carries its stations along, and puts one down for each job.
void Supplier::assemble(const Recipe& recipe, const Assembly& assembly, int times) {
  const std::string station = station_of(recipe);
  std::vector<Amount> parts = cost_of(recipe, assembly);
  for (Amount& part : parts) part.count *= times;
  if (recipe.station) parts.insert(parts.begin(), {station});
  obtain(parts);
  const std::optional<BlockPos> placed =
      recipe.station ? rover_.place_near(station, body_.feet()) : std::nullopt;
  body_.command("/refuge craft");
  if (body_.choose(content_.name_of(recipe.id).plain())) {
    for (int slot = first_part_slot; const ItemKind* part : assembly.parts) {
      while (body_.kind_of(body_.menu().at(slot)) != part) body_.click_slot(slot);
      ++slot;
    }
    for (; times > 0; --times) body_.click_slot(result_slot);
  }
  body_.close();
  body_.note_detail("makes " + recipe.id);
  if (placed) rover_.take(*placed);
}

Vec3 Supplier::position_of(const Survivor& survivor) const {
  const Land& land = country_.land();
  return (settlers.contains(&survivor) ? land.site(Place::refuge) : land.site(survivor.camp))
      .stand.position;
}

bool Supplier::address(const Survivor& survivor) {
  if (!rover_.go_near(position_of(survivor), 1)) {
    throw std::runtime_error("the bot finds no way to " + survivor.id);
  }
  for (const testing::SeenEntity& entity : body_.entities()) {
    if (entity.text != survivor.name.plain()) continue;
    rover_.reach(block_containing(entity.location.position + Vec3{.y = 1.2}), 2.8);
    body_.click(entity.id);
  }
  return body_.mouse().dialog().has_value();
}

double Supplier::worth_of(int slot) const {
  const ItemKind* kind = body_.kind_in(slot);
  if (kind == nullptr) return 0;
  const int others = body_.count(kind->id) - body_.player().item(slot).count;
  const auto is_needed = [&](const Amount& it) {
    return kind->counts_as(it.what) && others < it.count;
  };
  if (std::ranges::any_of(wanted_, is_needed) || slot == body_.best_slot(might_of)) return 100;
  const auto rank = keepsakes.end() - std::ranges::find(keepsakes, kind->id);
  return others > 0 && !kind->nourishment ? 1 : 2.0 + static_cast<double>(rank);
}

void Supplier::tidy() {
  const auto is_junk = [](const ItemKind& kind) { return kind.junk.has_value(); };
  if (body_.best_slot(is_junk)) {
    body_.command("/refuge craft");
    body_.choose("Take apart");
    for (int clicks = 0; clicks < 12 && !body_.menu().empty(); ++clicks) {
      if (const std::optional<int> slot = body_.best_slot(is_junk)) body_.click_slot(*slot);
    }
    body_.close();
  }
  for (int left = body_.count("schematic"); left > 0 && body_.hold("schematic"); --left) {
    body_.use(4);
  }
  make_room();
}

void Supplier::make_room() {
  rover_.dress();
  for (;;) {
    std::vector<int> used;
    for (int slot = 0; slot < Body::pack_slots; ++slot) {
      if (!body_.player().item(slot).empty()) used.push_back(slot);
    }
    if (std::ssize(used) <= Body::pack_slots - 4) return;
    const int least = std::ranges::min(used, {}, [&](int slot) { return worth_of(slot); });
    const ItemKind* kind = body_.kind_in(least);
    body_.note_detail("throws away " + (kind != nullptr ? kind->id : "a block"));
    rover_.discard(least);
  }
}

}  // namespace rampart::refuge::bot
