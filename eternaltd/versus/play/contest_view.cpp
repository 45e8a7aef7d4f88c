#include "eternaltd/versus/play/contest_view.hpp"

#include "eternaltd/play/view/sidebar.hpp"
#include "eternaltd/play/view/wording.hpp"
#include "eternaltd/versus/play/pack_wording.hpp"

namespace etd::versus {
namespace {

using rampart::Player;
using rampart::Sound;
using rampart::Text;

std::string key_for(SideId side, std::string_view phrase) {
  return (side == SideId::west ? "versus.west." : "versus.east.") + std::string{phrase};
}

Text name_of(const rampart::Messages& words, const Lineup& lineup, SideId side) {
  const std::vector<Member>& team = lineup.teams[slot_of(side)];
  if (!team.empty()) return names_of(team, " + ");
  return words("versus.computer", {{"strength", difficulty_name(words, *lineup.computer)}});
}

}  // namespace

ContestView::ContestView(rampart::World& world, const rampart::Messages& words,
                         const Contest& contest, const Lineup& lineup)
    : world_(world), words_(words), contest_(contest), lineup_(lineup) {
  for (const SideId side : both_sides) {
    using enum rampart::BossBarColor;
    names_[slot_of(side)] = words(key_for(side, "team"), {{"team", name_of(words, lineup, side)}});
    bars_[slot_of(side)] =
        world.show_boss_bar(names_[slot_of(side)], side == SideId::west ? blue : yellow);
  }
}

std::optional<Place> ContestView::place_of(const Player& player) const {
  const std::optional<Place> place = lineup_.place_of(player.profile().id);
  if (place && match_of(contest_, place->side).purses[slot_of(place->seat)].present) return place;
  return std::nullopt;
}

void ContestView::on(const news::RoundBegan& began) {
  const Terms& terms = *contest_.terms;
  warned_of_ = {};
  world_.broadcast(
      words_("versus.round",
             {{"round", began.round}, {"pack", pack_name(words_, pack_of(terms, began.wild))}}));
  for (const Pack& pack : terms.packs) {
    if (pack.first_round != began.round) continue;
    world_.broadcast(words_(
        "versus.unlocked", {{"pack", pack_name(words_, pack)}, {"hint", pack_hint(words_, pack)}}));
  }
  const bool is_first_of_sudden_death = began.round == terms.normal_rounds + 1;
  for (Player* player : world_.players()) {
    player->play_sound({.sound = Sound::block_bell_use});
    if (!is_first_of_sudden_death) continue;
    player->show_title({words_("versus.sudden_death"), words_("versus.sudden_death_hint")});
  }
}

void ContestView::on(const news::Payday& /*payday*/) {
  for (Player* player : world_.players()) {
    if (!place_of(*player)) continue;
    player->play_sound({.sound = Sound::entity_experience_orb_pickup, .volume = 0.4F});
  }
}

void ContestView::on(const news::Sent& sent) {
  const SideId target = opponent_of(sent.from);
  if (!warned_of_[slot_of(target)].insert(sent.send.pack).second) return;
  const Pack& pack = pack_of(*contest_.terms, sent.send.pack);
  for (Player* player : world_.players()) {
    const std::optional<Place> place = place_of(*player);
    if (place && place->side != target) continue;
    player->send_message(words_(
        "versus.sent", {{"team", names_[slot_of(sent.from)]}, {"pack", pack_name(words_, pack)}}));
    if (pack.entry.boss) player->play_sound({.sound = Sound::entity_ravager_roar});
  }
}

void ContestView::on(const news::Decided& /*decided*/) {
  // It is indexed by Outcome::Cause.
  constexpr std::array causes{"versus.won.lives", "versus.won.time", "versus.won.resignation"};
  const auto& [winner, cause] = *contest_.outcome;
  if (winner) {
    world_.broadcast(
        words_(causes[slot_of(cause)], {{"winner", names_[slot_of(*winner)]},
                                        {"loser", names_[slot_of(opponent_of(*winner))]},
                                        {"round", contest_.round}}));
  } else {
    world_.broadcast(words_("versus.draw"));
  }
  for (const SideId side : both_sides) {
    int packs = 0;
    for (const Economy& it : contest_.sides[slot_of(side)].economies) packs += it.packs_sent;
    world_.broadcast(words_("versus.summary", {{"team", names_[slot_of(side)]},
                                               {"lives", match_of(contest_, side).lives},
                                               {"income", income_of(contest_, side).amount},
                                               {"packs", packs},
                                               {"towers", tower_count(match_of(contest_, side))}}));
  }
  update();
}

void ContestView::update() {
  for (const SideId side : both_sides) {
    const int lives = match_of(contest_, side).lives;
    rampart::BossBar& bar = *bars_[slot_of(side)];
    bar.set_title(words_("versus.bar", {{"team", names_[slot_of(side)]}, {"lives", lives}}));
    bar.set_progress(static_cast<float>(lives) / static_cast<float>(contest_.terms->balance.lives));
  }
  for (Player* player : world_.players()) player->show_sidebar(sidebar(place_of(*player)));
}

rampart::Sidebar ContestView::sidebar(std::optional<Place> place) const {
  const Terms& terms = *contest_.terms;
  std::vector<Text> lines{
      words_(is_sudden_death(contest_) ? "versus.line.sudden_death" : "versus.line.round",
             {{"round", contest_.round}, {"rounds", terms.normal_rounds}}),
      words_(contest_.round < terms.last_round ? "versus.line.next" : "versus.line.end",
             {{"seconds", whole_seconds(time_to_next_round(contest_))},
              {"pack", pack_name(words_, pack_of(terms, contest_.next_wild))}})};
  if (place) add_own_lines(lines, *place);
  for (const SideId side : both_sides) {
    const Match& match = match_of(contest_, side);
    lines.emplace_back();
    lines.push_back(words_(key_for(side, place && place->side == side ? "yours" : "name")));
    lines.push_back(words_("versus.line.side",
                           {{"lives", match.lives}, {"income", income_of(contest_, side).amount}}));
    lines.push_back(words_("versus.line.enemies", {{"enemies", crowd_on(match)}}));
  }
  return {words_("versus.name"), std::move(lines)};
}

void ContestView::add_own_lines(std::vector<Text>& lines, Place place) const {
  const Match& match = match_of(contest_, place.side);
  const Economy& economy = economy_of(contest_, place.side, place.seat);
  lines.push_back(words_("sidebar.gold", {{"gold", gold_of(match, place.seat).amount}}));
  lines.push_back(words_(
      "versus.line.payday",
      {{"income", economy.income.amount}, {"seconds", whole_seconds(time_to_payday(contest_))}}));
  lines.push_back(words_("versus.line.charges",
                         {{"charges", economy.charges}, {"most", contest_.terms->max_charges}}));
  lines.push_back(recharge_line(words_, match));
}

Text ContestView::status(Place place) const {
  const Match& match = match_of(contest_, place.side);
  return words_("versus.status",
                {{"round", contest_.round},
                 {"gold", gold_of(match, place.seat).amount},
                 {"income", economy_of(contest_, place.side, place.seat).income.amount},
                 {"lives", match.lives},
                 {"towers", tower_count(match)},
                 {"enemies", match.living.size()}});
}

}  // namespace etd::versus
