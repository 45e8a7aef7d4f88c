#pragma once

#include <memory>
#include <vector>

#include "eternaltd/play/match/field_session.hpp"
#include "eternaltd/play/match/publisher.hpp"
#include "eternaltd/play/match/records.hpp"
#include "eternaltd/play/storage/autosave.hpp"
#include "eternaltd/play/storage/keys.hpp"

namespace etd {

enum class Role : std::uint8_t { builder, spectator };

/// A player who wants to come into a match.
struct Visitor {
  rampart::Uuid id;
  Role role = Role::builder;
  /// These are the matches on a builder's list of saves.
  std::vector<MatchId> saves;
  /// They follow their party's leader, which counts as an invitation.
  bool follows_leader = false;
};

/// It is a base of `MatchSession`, so that the match is there before the field that shows it.
struct SavedState {
  Save state_;
};

/// A match in its world, from before the first builder arrives until the last has left. It runs
/// the rules at the builders' pace, and keeps the match's save and its scores.
class MatchSession final : private SavedState, public FieldSession {
 public:
  /// `save` is a new match, or one that was restored on the level of `context`.
  MatchSession(const LevelContext& context, rampart::World& world,
               std::shared_ptr<rampart::Record> record, Save save, ModelSource& models);

  /// A builder returns to their seat or takes the next one. Ask the match's `Admission` first.
  void admit(rampart::Player& player, const Visitor& visitor);
  /// The player is leaving. After the last builder, the match is saved and the world closes.
  void release(const rampart::Player& player);

  // These carry out a builder's requests, and tell the builder what came of them.
  void request(Participant& builder, const Command& command) override;
  /// The match gives up its record once every builder has asked for that. A member who is away
  /// keeps theirs, in their own copy.
  void forfeit(Participant& builder);
  void toggle_cheat(Participant& builder);
  void set_wave(Participant& builder, int wave);
  void set_pace(const Participant& builder, Pace pace);
  /// Gives gold to a seat. It is meant for an observer's `tick`.
  void grant(Seat seat, Gold gold);
  /// Puts a guest out. Their towers go to the host, once they have their own copy of the match.
  void remove(Seat guest);
  /// Ends a solo match for good, when its builder leaves.
  void give_up() { autosave_.drop(); }

  /// Returns the seat of whoever began the match, or opened it as their own copy.
  Seat host() const;
  std::optional<Seat> seat_of(rampart::Uuid player) const;
  /// Returns whether they have a seat, and have neither discarded the match nor left it for their
  /// own copy.
  bool is_member(const Visitor& visitor) const;
  /// Returns the builder who has been here longest, or null if there is none.
  Participant* first_builder();
  const MatchId& id() const { return id_; }
  Pace pace() const { return pacer_.pace(); }

 private:
  Seat take_seat(const rampart::Profile& profile, const Visitor& visitor);
  bool is_listed_by(const Visitor& visitor) const;
  void welcome_builder(Participant& builder, bool is_first, bool is_listed);
  void hold_resumed_wave();
  /// Returns the key of the phrase that says why building now would cost the record, or else null.
  const char* threat_to_record() const;
  /// Returns whether the observers, the rules and other plugins all let the command through.
  bool carry_out(Participant& builder, const Command& command) override;
  /// Use it for a command that no player's tool makes and that nobody may veto.
  void perform_and_save(const Command& command);
  void tick();
  void follow_links();
  void play_tick();
  void show_events();
  void after_wave();
  void update_sidebars();
  Publisher publisher_for(const Participant& builder) const {
    return {view_, {builder.player, level().id}};
  }

  MatchId id_;
  Events events_;
  Autosave autosave_;
  PendingScores scores_;
  rampart::Handles handles_;
};

/// The command of the chat button that pauses a match, or lets a paused one go on.
std::string command_to_toggle(Pace pace);

}  // namespace etd
