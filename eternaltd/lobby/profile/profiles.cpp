#include "eternaltd/lobby/profile/profiles.hpp"

#include "eternaltd/lobby/profile/looks_menu.hpp"
#include "eternaltd/lobby/profile/profile_menu.hpp"
#include "eternaltd/lobby/profile/statistics.hpp"
#include "eternaltd/play/progress/career_store.hpp"
#include "eternaltd/play/progress/career_words.hpp"
#include "plugins/api/advancements.hpp"
#include "plugins/api/events.hpp"

namespace etd {
namespace {

using rampart::Player;

rampart::AdvancementTab tab_of_achievements(rampart::Host& host) {
  rampart::AdvancementTab tab{.background = "block/stone_bricks"};
  for (const Achievement& each : achievements()) {
    tab.advancements.push_back({.key = std::string{each.key},
                                .parent = std::string{each.parent},
                                .icon = {each.icon},
                                .title = achievement_name(host.messages(), each),
                                .description = achievement_hint(host.messages(), each),
                                .frame = each.frame,
                                .steps = each.goal});
  }
  tab.steps_of = [&host](const Player& player) {
    const Career career = career_of(host, player);
    rampart::AdvancementSteps steps;
    for (const Achievement& each : achievements()) steps.emplace(each.key, steps_of(career, each));
    return steps;
  };
  return tab;
}

void tell_profile(rampart::Host& host, const Player& player, const rampart::Reply& reply) {
  const rampart::Messages& words = host.messages();
  const Career career = career_of(host, player);
  reply(words("profile.heading", {{"player", player.name()}}));
  for (const StatGroup group : stat_groups) {
    for (const rampart::Text& line : lines_of(words, career, group)) reply(line);
  }
}

}  // namespace

Profiles::Profiles(rampart::Host& host, const Catalog& catalog) : host_(host), old_wins_(catalog) {
  handles_ += host.add_advancements(tab_of_achievements(host));
  handles_ +=
      host.on([this](const rampart::PlayerJoined& joined) { old_wins_.credit(joined.player); });
}

void Profiles::add_forms(rampart::Command& etd) const {
  etd.form("profile")([this](Player& player) { open_profile_menu(host_, player); });
  etd.form("profile",
           rampart::arg::PlayerName{})([this](rampart::Sender& sender, const std::string& name) {
    const rampart::Reply reply = sender.reply_later();
    host_.online().with_player(
        sender, name, [this, reply](Player& player) { tell_profile(host_, player, reply); });
  });
  etd.form("looks")([this](Player& player) { open_looks_menu(host_, player); });
}

}  // namespace etd
