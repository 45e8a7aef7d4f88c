#pragma once

#include "eternaltd/versus/computer/style.hpp"
#include "eternaltd/versus/rules/contest.hpp"

namespace etd::versus {

/// Plays one seat of one side, by the rules that players follow. Of the other side it reads
/// only the towers. The same seed and contest give the same moves.
class Computer {
 public:
  Computer(SideId side, Style style, std::uint64_t seed, Seat seat = first_seat)
      : side_(side), seat_(seat), style_(style), random_{seed} {}

  /// Call it once a tick. It makes one move at most.
  void play(Contest& contest, Happenings& happenings);

 private:
  Verdict build_as_seat(Contest& contest, Command command, Happenings& happenings) const;
  void defend(Contest& contest, Happenings& happenings);
  /// Returns false if it is short of charges, so that more gold would be of no use to it.
  bool send_for_income(Contest& contest, Happenings& happenings);
  bool attack(Contest& contest, Happenings& happenings);
  bool try_to_send(Contest& contest, PackId pack, Happenings& happenings);
  PackId choose_attack(const Contest& contest);

  SideId side_;
  Seat seat_;
  Style style_;
  Random random_;
  Ticks next_move_;
  Gold on_towers_, on_packs_;
  /// Choosing it is the costly part, so it is kept until it is bought.
  std::optional<Command> purchase_;
  std::optional<PackId> attack_;
  /// It is above 0 while an attack is being sent.
  int packs_left_ = 0;
};

}  // namespace etd::versus
