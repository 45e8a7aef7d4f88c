#include <fmt/format.h>

#include "plugins/refuge/rules/trust.hpp"
#include "tests/refuge/playthrough/bot/hero.hpp"

namespace rampart::refuge::bot {

int Hero::trust_shown() const {
  constexpr std::string_view label = "Trust: ";
  for (const std::string& line : body_.mouse().dialog().value_or(testing::SeenDialog{}).body) {
    if (line.starts_with(label)) return std::stoi(line.substr(label.size()));
  }
  return 0;
}

void Hero::befriend(const Survivor& survivor, int trust) {
  const auto say = [&](const std::vector<std::string>& buttons) {
    for (const std::string& button : buttons) {
      if (!body_.answer(button)) return;
    }
    body_.answer("Go on");
  };
  const auto pleasing = [&](const Survivor::Answer& it) { return it.trust.at(survivor.id); };
  std::size_t& met = requests_met_[&survivor];
  // It brings the first request along, as one who has played before would.
  for (bool brings = met == 0;; brings = true) {
    const bool has_request = met < survivor.requests.size();
    if (brings && has_request) supplier_.obtain(survivor.requests[met].wants);
    if (!supplier_.address(survivor)) continue;
    say({"Something troubles you", std::ranges::max(survivor.answers, {}, pleasing).says.plain()});
    if (const int before = trust_shown(); brings && has_request) {
      say({"What do you need?", "Here it is"});
      met += trust_shown() > before ? 1 : 0;
    }
    for (int gifts = 0; gifts < Relation::gifts_in_a_day && trust_shown() < trust; ++gifts) {
      say({"I have a gift"});
    }
    say({"Can you help me?"});
    body_.note_detail(fmt::format("has {} trust of {}", trust_shown(), survivor.id));
    if (trust_shown() >= trust) return;
    body_.close();
    if (met < survivor.requests.size()) continue;
    const auto seconds = [&](const std::string& it) { return supplier_.seconds_for({it, 3}); };
    supplier_.obtain({{std::ranges::min(survivor.likes, {}, seconds), Relation::gifts_in_a_day}});
    body_.wait(100);
    keep_up();
  }
}

void Hero::recruit() {
  const auto way_to = [&](const Survivor& it) {
    return supplier_.settlers.contains(&it) ? forever
                                            : body_.distance_to(supplier_.position_of(it));
  };
  const Survivor& survivor = *std::ranges::min_element(content_.survivors, {}, way_to);
  befriend(survivor, trust_for::settling);
  if (body_.answer("Come to the Refuge")) supplier_.settlers.insert(&survivor);
  body_.note("  " + survivor.id + " settles");
  body_.close();
}

}  // namespace rampart::refuge::bot
