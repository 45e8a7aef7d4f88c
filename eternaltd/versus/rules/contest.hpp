#pragma once

#include <array>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "eternaltd/rules/open_fight.hpp"
#include "eternaltd/versus/rules/terms.hpp"

// The same terms, seed and orders give the same contest, bit for bit, on every build.
namespace etd::versus {

enum class SideId : std::uint8_t { west, east };
inline constexpr std::array both_sides{SideId::west, SideId::east};

constexpr SideId opponent_of(SideId side) {
  return side == SideId::west ? SideId::east : SideId::west;
}

/// What a player has besides their purse.
struct Economy {
  Gold income;
  int charges = 0;
  int packs_sent = 0;

  bool operator==(const Economy&) const = default;
};

/// One team, with the field that it defends.
struct Side {
  OpenFight fight;
  /// It is indexed by Seat.
  std::vector<Economy> economies;

  bool operator==(const Side&) const = default;
};

struct Outcome {
  enum class Cause : std::uint8_t { lives, time, resignation };

  /// It is empty after a draw.
  std::optional<SideId> winner;
  Cause cause{};

  bool operator==(const Outcome&) const = default;
};

/// The whole state of one match of versus. Only the functions below change it.
struct Contest {
  std::shared_ptr<const Terms> terms;
  std::array<Side, 2> sides;
  Ticks now;
  /// It is 0 during the opening.
  int round = 0;
  /// The pack that comes to both fields in the next round.
  PackId next_wild{};
  Random random;
  std::optional<Outcome> outcome;

  bool operator==(const Contest&) const = default;
};

struct Send {
  PackId pack{};
  Seat by = first_seat;
};

enum class SendRefusal : std::uint8_t { over, locked, no_charge, not_enough_gold, crowded };

namespace news {
struct RoundBegan {
  int round;
  PackId wild;
};
struct Payday {};
struct Sent {
  SideId from;
  Send send;
};
struct Decided {};
}  // namespace news

using News = std::variant<news::RoundBegan, news::Payday, news::Sent, news::Decided>;

/// What has happened. The rules only append to it.
struct Happenings {
  /// It is indexed by SideId.
  std::array<Events, 2> on_field;
  std::vector<News> news;

  void clear() {
    for (Events& events : on_field) events.clear();
    news.clear();
  }
};

Contest new_contest(std::shared_ptr<const Terms> terms, int players_per_side, std::uint64_t seed);

/// Carries out a command that `is_building`. Any other is refused.
Verdict build(Contest& contest, SideId side, const Command& command, Happenings& happenings);

std::optional<SendRefusal> judge(const Contest& contest, SideId side, Send order);
std::optional<SendRefusal> send(Contest& contest, SideId side, Send order, Happenings& happenings);

/// The seat's towers, gold and income go to a partner. A side without a player has lost.
void resign(Contest& contest, SideId side, Seat seat, Happenings& happenings);

/// Plays one tick on both fields.
void step(Contest& contest, Happenings& happenings);

inline const Match& match_of(const Contest& contest, SideId side) {
  return contest.sides[slot_of(side)].fight.match;
}

inline const Economy& economy_of(const Contest& contest, SideId side, Seat seat = first_seat) {
  return contest.sides[slot_of(side)].economies[slot_of(seat)];
}

/// Counts the enemies of a field, with those that wait.
inline std::int64_t crowd_on(const Match& match) {
  return std::ssize(match.living) + match.unspawned;
}

Gold income_of(const Contest& contest, SideId side);
Ticks time_to_next_round(const Contest& contest);
Ticks time_to_payday(const Contest& contest);

inline bool is_sudden_death(const Contest& contest) {
  return contest.round > contest.terms->normal_rounds;
}

}  // namespace etd::versus
