#include "eternaltd/versus/computer/computer.hpp"

#include <algorithm>

#include "eternaltd/versus/computer/firepower.hpp"

namespace etd::versus {
namespace {

/// Returns how hard a pack's mobs are to stop, apart from what the towers cannot hit.
double toughness_of(const Terms& terms, const Pack& pack) {
  const WaveEntry& entry = pack.entry;
  double toughness = pack.count * entry.health_multiplier;
  if (entry.boss) toughness *= terms.balance.boss_health_factor;
  if (entry.fast) toughness *= terms.balance.fast_factor;
  const bool has_tricks = entry.traits.any() && !entry.traits.has(Trait::beamproof);
  return has_tricks ? toughness * 1.4 : toughness;
}

}  // namespace

void Computer::play(Contest& contest, Happenings& happenings) {
  if (contest.outcome || contest.now < next_move_) return;
  const auto pause = static_cast<int>(style_.between_moves);
  next_move_ = contest.now + Ticks{random_.between(pause, 2 * pause)};

  const Match& match = match_of(contest, side_);
  const std::optional<EnemyId> threat = nearest_threat(match);
  if (threat && style_.uses_abilities) {
    if (const auto ability = ability_against(match, *threat)) {
      build_as_seat(contest, *ability, happenings);
      return;
    }
  }
  const bool lacks_towers =
      contest.round == 0 || on_towers_ * 100 <= (on_towers_ + on_packs_) * style_.defence_percent;
  if (packs_left_ == 0 && (threat || lacks_towers)) return defend(contest, happenings);
  const bool needs_the_gold = contest.round >= style_.first_attack_round
                                  ? attack(contest, happenings)
                                  : send_for_income(contest, happenings);
  if (!needs_the_gold) defend(contest, happenings);
}

Verdict Computer::build_as_seat(Contest& contest, Command command, Happenings& happenings) const {
  std::visit(
      [this](auto& kind) {
        if constexpr (requires { kind.by; }) kind.by = seat_;
      },
      command);
  return build(contest, side_, command, happenings);
}

void Computer::defend(Contest& contest, Happenings& happenings) {
  if (!purchase_) purchase_ = next_purchase(match_of(contest, side_), style_.building, random_);
  if (!purchase_) return;
  const Verdict verdict = build_as_seat(contest, *purchase_, happenings);
  if (verdict.refusal == Refusal::not_enough_gold) return;
  if (!verdict.refusal) on_towers_ = on_towers_ + verdict.price;
  purchase_.reset();
}

bool Computer::send_for_income(Contest& contest, Happenings& happenings) {
  const Terms& terms = *contest.terms;
  const Gold gold = gold_of(match_of(contest, side_), seat_);
  const int charges = economy_of(contest, side_, seat_).charges;
  // The first pack pays best for its price. A dearer one pays more for the charge that it takes.
  PackId best{};
  for (const PackId pack : packs_in(terms, contest.round)) {
    const bool is_affordable = offer_of(terms, pack, contest.round).price * charges <= gold;
    if (is_affordable && pack_of(terms, pack).income > pack_of(terms, best).income) best = pack;
  }
  try_to_send(contest, best, happenings);
  return charges > 0;
}

bool Computer::attack(Contest& contest, Happenings& happenings) {
  if (!attack_) attack_ = choose_attack(contest);
  if (packs_left_ == 0) {
    const Gold price = offer_of(*contest.terms, *attack_, contest.round).price;
    if (gold_of(match_of(contest, side_), seat_) < price * style_.attack_packs) return true;
    if (economy_of(contest, side_, seat_).charges < style_.attack_packs) return false;
    packs_left_ = style_.attack_packs;
  }
  packs_left_ = try_to_send(contest, *attack_, happenings) ? packs_left_ - 1 : 0;
  if (packs_left_ == 0) attack_.reset();
  return true;
}

bool Computer::try_to_send(Contest& contest, PackId pack, Happenings& happenings) {
  if (send(contest, side_, {pack, seat_}, happenings)) return false;
  on_packs_ = on_packs_ + offer_of(*contest.terms, pack, contest.round).price;
  return true;
}

PackId Computer::choose_attack(const Contest& contest) {
  const Terms& terms = *contest.terms;
  const Firepower towers = FirepowerGauge{match_of(contest, opponent_of(side_))}.total();
  PackId best{};
  double best_value = 0;
  for (const PackId id : packs_in(terms, contest.round)) {
    const Pack& pack = pack_of(terms, id);
    double value = random_.between(100, 130);
    if (style_.scouts) {
      value *= toughness_of(terms, pack) / pack.price / (towers.against(pack.entry) + 1);
    }
    if (value <= best_value) continue;
    best_value = value;
    best = id;
  }
  return best;
}

}  // namespace etd::versus
