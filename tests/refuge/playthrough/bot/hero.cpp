#include "tests/refuge/playthrough/bot/hero.hpp"

#include <fmt/format.h>

namespace rampart::refuge::bot {
namespace {

using Kind = Need::Kind;

bool has_need(const std::vector<Need>& needs, Kind kind) {
  return std::ranges::count(needs, kind, &Need::kind) > 0;
}

const Core& nearest_core(const Land& land, Vec3 point, const std::set<const Core*>& except) {
  const auto way_to = [&](const Core& it) {
    return except.contains(&it) ? forever : (gameplay::center_of(it.position) - point).length();
  };
  return *std::ranges::min_element(land.cores(), {}, way_to);
}

}  // namespace

Hero::Hero(Body& body, Country& country)
    : body_(body),
      country_(country),
      content_(body.content()),
      land_(country.land()),
      rover_(body, country),
      supplier_(body, country, rover_) {
  rover_.on_the_road = [this] { keep_up(); };
  rover_.make_room = [this] { supplier_.make_room(); };
}

void Hero::play_to(Ending ending) {
  body_.await_revival();
  body_.close();
  for (const Step& step : content_.story.steps) play(step);

  const Story::Finale& finale = content_.story.finales.at(static_cast<std::size_t>(ending));
  std::optional<BlockPos> spare;
  persist([&] { return body_.sidebar_has("Hold the Refuge"); },
          [&] {
            meet(finale.needs, Place::refuge);
            equip();
            for (const Amount& each : {Amount{"canned_food", 5}, {"medkit", 4}, {"water", 2}}) {
              if (supplier_.seconds_for(each) < 150) supplier_.obtain({each});
            }
            // The transmitter takes all that one generator gives, so the turrets need another.
            const Vec3 stand = land_.site(Place::refuge).stand.position;
            if (!spare) supplier_.obtain({{"generator", 2}, {"wood", 24}});
            approach(stand);
            if (!spare) spare = rover_.place_near("generator", stand);
            if (spare) refuel(*spare);
            meet(finale.needs, Place::refuge);
            approach(stand);
            make_home();
            use_terminal(Place::refuge, finale.needs, finale.title.plain());
          });
  body_.note("the broadcast begins");
  persist([&] { return std::ranges::count(body_.screen().titles, finale.title.plain()) > 0; },
          [&] {
            keep_powered(Place::refuge);
            rover_.react(9);
            if (body_.status().experience.progress < 0.2 || body_.player().food().level < 7)
              keep_up();
            body_.wait(5);
          });
  body_.note(fmt::format("{:<14} {} deaths", finale.title.plain(), deaths_));
  body_.wait(6 * Ticks::per_second);
}

void Hero::persist(const std::function<bool()>& is_done, const std::function<void()>& attempt) {
  std::vector<Vec3> things;
  while (!is_done()) {
    try {
      for (; !things.empty(); things.pop_back()) {
        body_.await_revival();
        if (rover_.go_near(things.back(), 3)) rover_.gather(10);
      }
      attempt();
    } catch (const Died&) {
      std::string around;
      for (const testing::SeenEntity& each : body_.entities()) {
        if (!is_creature(each.type) || body_.distance_to(each.location.position) > 14) continue;
        around += fmt::format(" {}", name_of(each.type));
      }
      body_.note(fmt::format("  dies in {:.0f} armor among{}",
                             body_.player().attribute(Attribute::armor), around));
      things.push_back(body_.feet());
      if (++deaths_ > 30) throw std::runtime_error("the bot dies too often");
    }
  }
  if (!things.empty()) body_.await_revival();
}

void Hero::play(const Step& step) {
  const auto is_done = [&] {
    return std::ranges::count(body_.screen().sidebar, step.title.plain()) == 0;
  };
  persist(is_done, [&] {
    if (!step.is_lesson) equip();
    meet(step.needs, step.place);
    if (step.place) use_terminal(*step.place, step.needs, "Switch it on");
    body_.wait(2 * Ticks::per_second);
  });
  body_.note(fmt::format(
      "{:<14} {} deaths, {} recipes, {}", step.id, deaths_,
      std::ranges::count_if(content_.recipes, [&](const Recipe& it) { return body_.knows(it); }),
      body_.screen().sidebar.front()));
  bool is_over = false;
  persist([&] { return is_over; },
          [&] {
            if (step.gives_skill_point) choose_skill();
            if (generator_) rover_.take(*generator_);
            generator_.reset();
            is_over = true;
          });
}

std::vector<Amount> Hero::goods_for(const Need& need) const {
  if (need.kind == Kind::has || need.kind == Kind::brings) return {{need.what, need.count}};
  if (need.kind == Kind::power && !generator_) return {{"generator"}, {"wood", 12}};
  if (need.kind != Kind::in_refuge) return {};
  const std::string item = need.what == "crop"   ? "potato"
                           : need.what == "wall" ? "plank_wall"
                                                 : need.what;
  const auto built = in_yard_.find(item);
  return {{item, need.count - (built != in_yard_.end() ? built->second : 0)}};
}

// It sees to people and zones first, so that it carries the goods for the shortest time.
void Hero::meet(const std::vector<Need>& needs, std::optional<Place> place) {
  std::vector<Amount> goods;
  for (const Need& need : needs) {
    const auto count = static_cast<std::size_t>(need.count);
    std::ranges::copy(goods_for(need), std::back_inserter(goods));
    if (need.kind == Kind::made) supplier_.craft(*content_.recipe(need.what), need.count);
    if (need.kind == Kind::taken_apart) supplier_.tidy();
    if (need.kind == Kind::built) {
      supplier_.obtain({{need.what, need.count}});
      for (int done = 0; done < need.count; ++done) rover_.place_near(need.what, body_.feet());
    }
    if (need.kind == Kind::trust && body_.sidebar_has("✘ Trust")) {
      befriend(*content_.survivor(need.what), need.count);
      body_.close();
    }
    if (need.kind == Kind::clear)
      cleanse(nearest_core(land_, land_.site(*place).stand.position, {}));
    while (need.kind == Kind::cleansed && cleansed_.size() < count) {
      cleanse(nearest_core(land_, body_.feet(), cleansed_));
    }
    while (need.kind == Kind::settlers && supplier_.settlers.size() < count) recruit();
  }
  supplier_.obtain(goods);
  for (const Need& need : needs) {
    if (need.kind == Kind::in_refuge) build_in_yard(goods_for(need).front());
  }
}

void Hero::use_terminal(Place place, const std::vector<Need>& needs, const std::string& button) {
  const Site& site = land_.site(place);
  approach(site.stand.position);
  if (has_need(needs, Kind::power)) keep_powered(place);
  for (int tries = 0; tries < 10 && !body_.mouse().dialog(); ++tries) {
    rover_.react(10);
    body_.wait(25);
    if (rover_.reach(site.focus)) body_.click(site.focus);
  }
  body_.answer(button);
  body_.note_detail("has tried the terminal");
  body_.close();
  body_.wait(25);
}

void Hero::keep_powered(Place place) {
  const Vec3 stand = land_.site(place).stand.position;
  if (body_.distance_to(stand) > 10) approach(stand);
  if (generator_ && country_.at(*generator_).is_air()) {
    generator_.reset();
    rover_.gather(14);
  }
  if (generator_ && body_.ticks() < refuels_at_) return;
  supplier_.obtain({{"generator", generator_ ? 0 : 1}, {"wood", 4}});
  if (!generator_) generator_ = rover_.place_near("generator", stand);
  if (generator_) refuels_at_ = body_.ticks() + refuel(*generator_) * Ticks::per_second * 3 / 4;
}

int Hero::refuel(BlockPos generator) {
  if (!rover_.reach(generator)) return 0;
  int seconds = 0;
  for (const auto fuel_of = [](const ItemKind& it) { return it.fuel_seconds; }; seconds < 240;) {
    const std::optional<int> fuel = body_.best_slot(fuel_of);
    if (!fuel) break;
    seconds += fuel_of(*body_.kind_in(*fuel));
    body_.hold(*fuel);
    body_.click(generator);
  }
  return seconds;
}

void Hero::cleanse(const Core& core) {
  if (cleansed_.contains(&core)) return;
  const Vec3 heart = gameplay::center_of(core.position);
  const auto is_cleansed = [&] {
    return std::ranges::count(body_.screen().titles, "Cleansed") > std::ssize(cleansed_);
  };
  while (!is_cleansed()) {
    if (!cleanser_) supplier_.obtain({{"cleanser"}});
    if (body_.distance_to(heart) > 12) approach(heart);
    rover_.react(cleanser_ ? 9 : 16);
    if (!cleanser_) cleanser_ = rover_.place_near("cleanser", heart);
    body_.wait(5);
    if (!cleanser_ || !country_.at(*cleanser_).is_air()) continue;
    cleanser_.reset();
    rover_.gather(20);
  }
  supplier_.tidy();
  rover_.go_near(heart, 2);
  rover_.gather(12);
  cleanser_.reset();
  cleansed_.insert(&core);
  body_.note("  a zone is cleansed");
}

// What it builds stands three blocks apart, and so leaves a way between.
void Hero::build_in_yard(const Amount& goods) {
  std::vector<BlockPos> plots;
  for (int x = 3 - yard_radius; x < yard_radius; x += 3) {
    for (int z = 3 - yard_radius; z < yard_radius; z += 3) {
      plots.push_back(land_.yard() + BlockPos{x, 1, z});
    }
  }
  const Vec3 stand = land_.site(Place::refuge).stand.position;
  const bool is_electric = content_.item(goods.what)->placed->is_electric();
  for (int left = goods.count; left > 0 && !plots.empty() && body_.count(goods.what) > 0;) {
    const auto plot = std::ranges::min_element(plots, {}, [&](BlockPos it) {
      const double way = (gameplay::center_of(it) - stand).length();
      return is_electric ? way : body_.distance_to(gameplay::center_of(it)) + (way < 12 ? 99 : 0);
    });
    if (gameplay::block_facts(country_.at(*plot)).replaceable && rover_.place(goods.what, *plot)) {
      if (goods.what == "bed") body_.click(*plot);
      ++in_yard_[goods.what];
      --left;
    }
    plots.erase(plot);
  }
}

}  // namespace rampart::refuge::bot
