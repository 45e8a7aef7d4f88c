#include "eternaltd/versus/rules/contest.hpp"

#include <algorithm>
#include <utility>

#include "eternaltd/rules/rules.hpp"

namespace etd::versus {
namespace {

void decide(Contest& contest, Outcome outcome, Happenings& happenings) {
  contest.outcome = outcome;
  for (const SideId side : both_sides) {
    stop(contest.sides[slot_of(side)].fight, happenings.on_field[slot_of(side)]);
  }
  happenings.news.emplace_back(news::Decided{});
}

/// The side with more lives leads, or else the one with more income.
std::optional<SideId> leader_of(const Contest& contest) {
  const auto standing = [&](SideId side) {
    return std::pair{match_of(contest, side).lives, income_of(contest, side)};
  };
  if (standing(SideId::west) == standing(SideId::east)) return std::nullopt;
  return standing(SideId::west) > standing(SideId::east) ? SideId::west : SideId::east;
}

/// A wild pack comes a round after players could first send it, and is never a boss.
PackId draw_wild(Contest& contest) {
  const Terms& terms = *contest.terms;
  std::vector<PackId> packs = packs_in(terms, contest.round);
  std::erase_if(packs, [&](PackId pack) { return pack_of(terms, pack).entry.boss; });
  return packs[static_cast<std::size_t>(
      contest.random.between(0, static_cast<int>(packs.size()) - 1))];
}

void begin_round(Contest& contest, Happenings& happenings) {
  const Terms& terms = *contest.terms;
  ++contest.round;
  const PackId wild = std::exchange(contest.next_wild, draw_wild(contest));
  const int packs = terms.wild_packs * (is_sudden_death(contest) ? 2 : 1);
  for (Side& side : contest.sides) {
    enter_wave(side.fight, contest.round);
    Squad squad = squad_of(terms, wild, contest.round);
    squad.count = squad.waiting *= packs * static_cast<int>(side.economies.size());
    line_up(side.fight, std::move(squad));
  }
  happenings.news.emplace_back(news::RoundBegan{contest.round, wild});
}

void pay_incomes(Contest& contest, Happenings& happenings) {
  for (Side& side : contest.sides) {
    for (std::size_t slot = 0; slot < side.economies.size(); ++slot) {
      Gold& gold = side.fight.match.purses[slot].gold;
      gold = gold + side.economies[slot].income;
    }
  }
  happenings.news.emplace_back(news::Payday{});
}

void recharge(Contest& contest) {
  for (Side& side : contest.sides) {
    for (Economy& economy : side.economies) {
      economy.charges = std::min(economy.charges + 1, contest.terms->max_charges);
    }
  }
}

}  // namespace

Contest new_contest(std::shared_ptr<const Terms> terms, int players_per_side, std::uint64_t seed) {
  Contest contest{.random = {seed}};
  Side side{.fight = {new_match(terms->level, contest.random.next())}};
  Events unseen;
  for (int seat = 0; seat < players_per_side; ++seat) {
    perform(side.fight.match, TakeSeat{static_cast<Seat>(seat)}, unseen);
    side.economies.push_back({terms->starting_income, terms->max_charges});
  }
  contest.sides = {side, side};
  contest.terms = std::move(terms);
  return contest;
}

Verdict build(Contest& contest, SideId side, const Command& command, Happenings& happenings) {
  if (!is_building(command)) return {Refusal::wave_in_progress};
  return perform(contest.sides[slot_of(side)].fight.match, command,
                 happenings.on_field[slot_of(side)]);
}

std::optional<SendRefusal> judge(const Contest& contest, SideId side, Send order) {
  const Terms& terms = *contest.terms;
  if (contest.outcome) return SendRefusal::over;
  if (contest.round < pack_of(terms, order.pack).first_round) return SendRefusal::locked;
  if (economy_of(contest, side, order.by).charges == 0) return SendRefusal::no_charge;
  if (gold_of(match_of(contest, side), order.by) <
      offer_of(terms, order.pack, contest.round).price) {
    return SendRefusal::not_enough_gold;
  }
  if (crowd_on(match_of(contest, opponent_of(side))) >= terms.max_crowd)
    return SendRefusal::crowded;
  return std::nullopt;
}

std::optional<SendRefusal> send(Contest& contest, SideId side, Send order, Happenings& happenings) {
  if (const auto refusal = judge(contest, side, order)) return refusal;
  const Offer offer = offer_of(*contest.terms, order.pack, contest.round);
  Side& sender = contest.sides[slot_of(side)];
  Gold& gold = sender.fight.match.purses[slot_of(order.by)].gold;
  Economy& economy = sender.economies[slot_of(order.by)];
  gold = gold - offer.price;
  economy.income = economy.income + offer.income;
  --economy.charges;
  ++economy.packs_sent;
  line_up(contest.sides[slot_of(opponent_of(side))].fight,
          squad_of(*contest.terms, order.pack, contest.round));
  happenings.news.emplace_back(news::Sent{side, order});
  return std::nullopt;
}

void resign(Contest& contest, SideId side, Seat seat, Happenings& happenings) {
  if (contest.outcome) return;
  Side& team = contest.sides[slot_of(side)];
  std::vector<Purse>& purses = team.fight.match.purses;
  purses[slot_of(seat)].present = false;
  const auto heir = std::ranges::find(purses, true, &Purse::present);
  if (heir == purses.end()) {
    return decide(contest, {opponent_of(side), Outcome::Cause::resignation}, happenings);
  }
  const auto partner = static_cast<Seat>(heir - purses.begin());
  perform(team.fight.match, HandOver{seat, partner}, happenings.on_field[slot_of(side)]);
  heir->gold = heir->gold + std::exchange(purses[slot_of(seat)].gold, {});
  Gold& income = team.economies[slot_of(partner)].income;
  income = income + std::exchange(team.economies[slot_of(seat)].income, {});
}

void step(Contest& contest, Happenings& happenings) {
  if (contest.outcome) return;
  const Terms& terms = *contest.terms;
  ++contest.now.count;
  if (time_to_next_round(contest) == Ticks{}) {
    if (contest.round == terms.last_round) {
      return decide(contest, {leader_of(contest), Outcome::Cause::time}, happenings);
    }
    begin_round(contest, happenings);
  }
  if (contest.now % terms.between_paydays == Ticks{}) pay_incomes(contest, happenings);
  if (contest.now % terms.between_charges == Ticks{}) recharge(contest);
  for (const SideId side : both_sides) {
    step(contest.sides[slot_of(side)].fight, happenings.on_field[slot_of(side)]);
  }
  const auto has_fallen = [&](SideId side) { return match_of(contest, side).lives == 0; };
  if (std::ranges::any_of(both_sides, has_fallen)) {
    decide(contest, {leader_of(contest), Outcome::Cause::lives}, happenings);
  }
}

Gold income_of(const Contest& contest, SideId side) {
  Gold sum;
  for (const Economy& economy : contest.sides[slot_of(side)].economies) sum = sum + economy.income;
  return sum;
}

Ticks time_to_next_round(const Contest& contest) {
  return contest.terms->opening + contest.terms->round_length * contest.round - contest.now;
}

Ticks time_to_payday(const Contest& contest) {
  return contest.terms->between_paydays - contest.now % contest.terms->between_paydays;
}

}  // namespace etd::versus
