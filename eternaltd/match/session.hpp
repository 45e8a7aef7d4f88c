#pragma once

#include <list>

#include "eternaltd/match/observer.hpp"
#include "eternaltd/match/pace.hpp"
#include "eternaltd/match/publisher.hpp"
#include "eternaltd/match/records.hpp"
#include "eternaltd/match/venue.hpp"
#include "eternaltd/resume/autosave.hpp"
#include "eternaltd/view/scene.hpp"

namespace etd {

enum class Role : std::uint8_t { builder, spectator };

/// A match in its world, from before the first builder arrives until the last has left. It takes
/// the builders' commands to the rules, and the rules' events to the views.
class Session {
 public:
  /// `save` is a new match, or one that was restored on the venue's level.
  Session(const Venue& venue, rampart::World& world, std::shared_ptr<const Claim> claim, Save save);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  /// A builder returns to their seat or takes the next one. Ask the match's `Door` first.
  void admit(rampart::Player& player, Role role);
  /// The player is leaving. After the last builder, the match is saved and the world closes.
  void release(const rampart::Player& player);

  // What a builder asks for. They are told what came of it.
  bool request(Attendee& builder, const Command& command);
  void toggle_cheat(Attendee& builder);
  void set_wave(Attendee& builder, int wave);
  void set_pace(const Attendee& builder, Pace pace);
  /// For an observer's `tick`.
  void grant(Seat seat, Gold gold);
  /// Ends a solo match for good, when its builder leaves.
  void give_up() { autosave_.drop(); }

  /// Null for one who was not admitted.
  Attendee* find(const rampart::Player& player);
  std::optional<Seat> seat_of(rampart::Uuid player) const;
  /// In the order of their arrival.
  const std::list<Attendee>& attendees() const { return attendees_; }
  /// Indexed by Seat, those who are away too.
  const std::vector<Member>& members() const { return state_.members; }
  const Match& match() const { return state_.match; }
  Pace pace() const { return pace_; }
  const Stage& stage() const { return stage_; }
  const Venue& venue() const { return venue_; }
  const content::LevelFile& level() const { return venue_.level; }

 private:
  Seat take_seat(const rampart::Profile& profile);
  void welcome_builder(Attendee& builder, bool is_first);
  void hold_resumed_wave();
  void use_tool(rampart::RightClick& click);
  bool is_vetoed(Attendee& builder, const Command& command);
  /// The phrase that says why `command` would cost the record, or null if it would not.
  const char* threat_to_record(const Command& command) const;
  void forfeit();
  bool stands_still() const { return pace_.paused || stage_.now() < held_until_; }
  void tick();
  void play_tick();
  void show_events();
  void after_wave();
  void update_sidebars();
  /// The one who has been here longest; null if there is none.
  Attendee* first_builder();

  const Venue& venue_;
  Save state_;
  Events events_;
  Pace pace_;
  /// In world ticks.
  Ticks held_until_;
  Stage stage_;
  Scene scene_;
  Autosave autosave_;
  Scorecard scores_;
  std::list<Attendee> attendees_;
  Observers observers_;
  rampart::Handles handles_;
};

}  // namespace etd
