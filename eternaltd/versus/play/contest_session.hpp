#pragma once

#include <functional>
#include <map>

#include "eternaltd/versus/computer/computer.hpp"
#include "eternaltd/versus/play/contest_view.hpp"
#include "eternaltd/versus/play/send_menu.hpp"
#include "eternaltd/versus/play/side_session.hpp"

namespace etd::versus {

/// A contest in its world. It knows nothing of queues and ratings.
class ContestSession {
 public:
  struct Callbacks {
    /// The player has asked to give up, which should lead to `resign`.
    std::function<void(rampart::Player&)> gives_up;
    std::function<void(const Outcome&)> decided;
  };

  ContestSession(Setting& setting, rampart::World& world, Lineup lineup, Callbacks callbacks);
  ContestSession(const ContestSession&) = delete;
  ContestSession& operator=(const ContestSession&) = delete;

  /// Puts a player of the lineup over their field, and explains the game.
  void welcome(rampart::Player& player);
  /// Gives a player of the lineup their tools. They lose them when they leave the world.
  void admit(rampart::Player& player);
  /// The player of the lineup is out for good. They need not be here.
  void resign(rampart::Uuid player);

  /// It is false for a spectator, and for all once the contest is decided.
  bool is_playing(const rampart::Player& player) const;
  const Lineup& lineup() const { return lineup_; }

 private:
  void release(const rampart::Player& player);
  void tick();
  void tell_news();
  void use_item(rampart::RightClick& click);
  void open_menu(rampart::Player& player);
  void answer_command(rampart::CommandRequest& request);
  void follow_label_choices();
  void tell_rules(rampart::Player& player) const;
  SideSession& session_of(SideId side) { return sides_[slot_of(side)]; }

  Setting& setting_;
  const rampart::Messages& words_;
  rampart::World& world_;
  Lineup lineup_;
  Callbacks callbacks_;
  Contest contest_;
  Happenings happenings_;
  std::optional<Computer> computer_;
  std::array<SideSession, 2> sides_;
  ContestView view_;
  /// Each player who has the tools has one.
  std::map<const rampart::Player*, SendMenu> send_menus_;
  rampart::Handles handles_;
};

/// The game of a world that has a contest.
class ContestGame : public rampart::Game {
 public:
  virtual const ContestSession& session() const = 0;
};

}  // namespace etd::versus
