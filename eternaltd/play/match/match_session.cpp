#include "eternaltd/play/match/match_session.hpp"

#include <algorithm>

#include "eternaltd/play/match/permission.hpp"
#include "eternaltd/play/match/summary.hpp"
#include "eternaltd/play/view/beat.hpp"
#include "eternaltd/play/view/wording.hpp"
#include "eternaltd/rules/restore.hpp"
#include "eternaltd/rules/rules.hpp"

namespace etd {
namespace {

using rampart::Player;

/// This gives the players time to read the title and look at the field.
constexpr rampart::Ticks before_going_home{160};
/// This gives the player time to load the terrain and find their bearings.
constexpr Ticks before_resumed_wave{100};

}  // namespace

MatchSession::MatchSession(const LevelContext& context, rampart::World& world,
                           std::shared_ptr<rampart::Record> record, Save save, ModelSource& models)
    : SavedState{std::move(save)},
      FieldSession(context, world, state_.match, state_.members, models),
      id_(record->id()),
      autosave_(view_, context.host, std::move(record), state_),
      scores_(context, state_) {
  for (const Member& member : members()) {
    perform(state_, LeaveSeat{*seat_of(member.id)}, events_);
  }
  perform(state_, SetSpeed{pace().speed}, events_);
  for (const Event& event : recap(match())) scene_.show(event);
  handles_ += world.every(rampart::Ticks{1}, [this] { tick(); });
}

// These functions keep track of who is in the match.

void MatchSession::admit(Player& player, const Visitor& visitor) {
  const bool is_first = participants_.empty();
  const auto seat = visitor.role == Role::builder
                        ? std::optional{take_seat(player.profile(), visitor)}
                        : std::nullopt;
  for (Participant& other : participants_) {
    other.player.send_message(
        view_.words(seat ? "coop.joined" : "watch.joined", {{"player", player.name()}}));
  }
  Participant& participant = add_participant(player, seat);
  participant.sidebar.emplace(view_, SidebarView::Setting{level().name, members(), pacer_.pace()},
                              player, seat);
  if (seat) {
    welcome_builder(participant, is_first, is_listed_by(visitor));
  } else {
    player.set_watching(true);
    context_.tools.give_to_spectator(player);
    player.send_message(view_.words("watch.welcome", {{"level", level().name}}));
  }
  update_sidebars();
  introduce(participant);
}

Seat MatchSession::take_seat(const rampart::Profile& profile, const Visitor& visitor) {
  const Seat seat = seat_of(profile.id).value_or(static_cast<Seat>(members().size()));
  if (slot_of(seat) == members().size()) {
    // Scores are stored before a partner joins, so that waves cleared alone count as solo.
    scores_.submit();
    state_.members.push_back({.id = profile.id});
  } else if (!is_member(visitor)) {
    // They may have left for a copy of their own, and must not fetch one after another.
    state_.members[slot_of(seat)].may_score = false;
  }
  state_.members[slot_of(seat)].name = profile.name;
  state_.members[slot_of(seat)].is_removed = false;
  perform(state_, TakeSeat{seat}, events_);
  return seat;
}

void MatchSession::welcome_builder(Participant& builder, bool is_first, bool is_listed) {
  Player& player = builder.player;
  give_tools(builder);
  builder.announcer.welcome();
  tell_high_score(context_, player, state_);
  if (is_first && match().phase == Phase::fighting) hold_resumed_wave();
  autosave_.joined(*builder.seat, is_listed);
  if (members()[slot_of(*builder.seat)].copy == OwnCopy::returned) {
    player.send_message(view_.words("resume.moved_on"));
  }
  publisher_for(builder).started();
}

void MatchSession::hold_resumed_wave() {
  pacer_.set({.paused = state_.paused});
  pacer_.delay(before_resumed_wave);
  rampart::Text notice =
      view_.words(pace().paused ? "resume.paused" : "resume.wave",
                  {{"wave", match().wave}, {"seconds", seconds(before_resumed_wave)}});
  view_.world.broadcast(std::move(notice).runs_command(command_to_toggle(pace())));
  if (state_.foreseen && match().ranked) view_.world.broadcast(view_.words("resume.crashed"));
}

void MatchSession::release(const Player& player) {
  const std::list<Participant> gone = remove_participant(player);
  const auto leaver = gone.begin();
  if (gone.empty() || !leaver->seat) return;

  scores_.submit();
  perform(state_, LeaveSeat{*leaver->seat}, events_);
  if (const std::size_t clicks = pacer_.forget(*leaver->seat); clicks > 0) {
    leaver->player.send_message(view_.words("match.clicks_left", {{"clicks", clicks}}));
  }
  autosave_.left(pace().paused);
  const bool goes_on = first_builder() != nullptr;
  if (!goes_on) view_.world.close();
  if (goes_on && members()[slot_of(*leaver->seat)].is_removed) {
    perform_and_save(HandOver{*leaver->seat, host()});
  } else {
    for (Participant& other : participants_) {
      other.player.send_message(
          view_.words(goes_on ? "coop.left" : "watch.deserted", {{"player", player.name()}}));
    }
  }
  publisher_for(*leaver).ended();
}

void MatchSession::remove(Seat guest) {
  state_.members[slot_of(guest)].is_removed = true;
  const auto present = std::ranges::find(participants_, guest, &Participant::seat);
  if (present != participants_.end()) return present->player.send_home();
  perform_and_save(HandOver{guest, host()});
  autosave_.member_changed();
}

Seat MatchSession::host() const {
  const auto found = std::ranges::find(members(), true, &Member::may_score);
  return found == members().end() ? first_seat : static_cast<Seat>(found - members().begin());
}

std::optional<Seat> MatchSession::seat_of(rampart::Uuid player) const {
  const auto found = std::ranges::find(members(), player, &Member::id);
  if (found == members().end()) return std::nullopt;
  return static_cast<Seat>(found - members().begin());
}

bool MatchSession::is_listed_by(const Visitor& visitor) const {
  return std::ranges::count(visitor.saves, id_) > 0;
}

bool MatchSession::is_member(const Visitor& visitor) const {
  // Whoever opens the match got it from their own list, or from their own copy.
  return seat_of(visitor.id) && (participants_.empty() || is_listed_by(visitor));
}

Participant* MatchSession::first_builder() {
  const auto found =
      std::ranges::find_if(participants_, [](auto& it) { return it.seat.has_value(); });
  return found != participants_.end() ? &*found : nullptr;
}

// These functions run the match.

void MatchSession::tick() {
  // There is no builder if the player who opened the match was refused on arrival.
  if (first_builder() == nullptr) return;
  if (is_coop(match())) follow_links();
  for (int left = pacer_.tick(); left > 0; --left) play_tick();
  tick_field();
  autosave_.tick();
  // Between waves little moves, and a builder's previews should follow their aim without delay.
  view_.world.set_beat(match().phase == Phase::fighting && !pace().paused ? beat : Ticks{1});
}

// The server holds a match only when all its builders are silent, so one may be left behind.
void MatchSession::follow_links() {
  for (Participant& builder : participants_) {
    if (!builder.seat) continue;
    const bool is_silent = builder.player.is_silent();
    autosave_.follow_link(*builder.seat, is_silent);
    if (std::exchange(builder.is_silent, is_silent) || !is_silent) continue;
    for (Participant& other : participants_) {
      if (&other == &builder) continue;
      other.player.send_message(view_.words("coop.silent", {{"player", builder.player.name()}}));
    }
  }
}

void MatchSession::play_tick() {
  const bool was_fighting = match().phase == Phase::fighting;
  step(state_.match, {}, events_);
  show_events();
  if (was_fighting && match().phase != Phase::fighting) after_wave();
}

void MatchSession::show_events() {
  if (events_.empty()) return;
  Publisher publisher = publisher_for(*first_builder());
  for (const Event& event : events_) {
    announce(event);
    show(event);
    rampart::dispatch(event, publisher);
  }
  events_.clear();
}

void MatchSession::after_wave() {
  const bool over = is_over(match());
  state_.foreseen = false;
  if (match().phase != Phase::lost) scores_.credit();
  // Scores are stored after each wave so that they survive a crash. A stored score cannot be taken
  // back, so they wait for the end of the match while any builder could still cheat.
  const auto may_cheat = [](const Participant& participant) {
    return participant.seat && participant.player.has_permission(admin_permission);
  };
  if (over || std::ranges::none_of(participants_, may_cheat)) scores_.submit();
  // This comes after the scores, since it deletes the save of a match that is over.
  autosave_.wave_ended();
  for (Participant& participant : participants_) {
    participant.forfeits = false;
    if (!over) continue;
    tell_summary(*this, participant.player);
    tell_high_score(context_, participant.player, state_);
    offer_retry(*this, participant);
  }
  if (over) handles_ += view_.world.after(before_going_home, [this] { view_.world.close(); });
}

void MatchSession::update_sidebars() {
  for (Participant& participant : participants_) participant.sidebar->update();
}

}  // namespace etd
