#include "eternaltd/play/storage/autosave.hpp"

#include <algorithm>
#include <utility>

#include "eternaltd/play/saves/recording.hpp"
#include "eternaltd/play/storage/pages.hpp"

namespace etd {
namespace {

using rampart::RecordUpdate;
using rampart::Write;

/// While a match is paused, moves pile up without any time passing.
constexpr int most_moves = 500;

bool is_untouched(const Match& match) {
  return match.wave == 0 && match.placements == 0;
}

}  // namespace

Autosave::Autosave(const ViewContext& view, rampart::Host& host,
                   std::shared_ptr<rampart::Record> record, Save& state)
    : view_(view), host_(host), record_(std::move(record)), state_(state) {
  record_->set_world(view.world.link());
}

void Autosave::joined(Seat seat, bool is_listed) {
  Member& member = state_.members[slot_of(seat)];
  if (!is_listed) member.copy = OwnCopy::none;
  come_back(member);
  store_whole();
}

void Autosave::left(bool paused) {
  const Match& match = state_.match;
  if (!is_untouched(match) || std::ranges::any_of(match.purses, &Purse::present)) {
    return store_whole(paused);
  }
  // Otherwise a party that only looks at levels would fill its members' lists.
  dropped_ = true;
  if (stored_at_) record_->remove({});
}

void Autosave::follow_link(Seat seat, bool is_silent) {
  Member& member = state_.members[slot_of(seat)];
  if (is_silent && member.copy == OwnCopy::none) {
    store_whole(false, seat);
  } else if (!is_silent && member.copy == OwnCopy::away) {
    come_back(member);
    store_whole();
  }
}

void Autosave::come_back(Member& member) const {
  if (member.copy != OwnCopy::away) return;
  member.copy = member.copied_at == state_.match.progress ? OwnCopy::none : OwnCopy::returned;
}

void Autosave::record(const Command& command) {
  note(state_, command);
  if (dropped_) return;
  if (!stored_at_) return store_whole();
  RecordUpdate update{{{keys::move(moves_++), encode_move({state_.match.now, command})}}};
  // Those who are away must learn of any change, and the others' lists show the wave.
  const auto has_copy = [](const Member& member) { return member.copy != OwnCopy::none; };
  const bool starts_wave =
      std::holds_alternative<StartWave>(command) || std::holds_alternative<CallWave>(command);
  if (starts_wave || std::ranges::any_of(state_.members, has_copy)) add_summaries(update);
  commit(std::move(update));
}

void Autosave::wave_ended() {
  const bool is_cleared = state_.match.phase != Phase::lost;
  for (std::size_t slot = 0; Member & member : state_.members) {
    const bool was_there = has_defended(state_.match, static_cast<Seat>(slot++));
    if (is_cleared && was_there && member.copy == OwnCopy::returned) member.copy = OwnCopy::none;
  }
  store_whole();
}

void Autosave::tick() {
  if (!stored_at_ || dropped_) return;
  if (moves_ >= most_moves || state_.match.now - *stored_at_ >= longest_catch_up) store_whole();
}

void Autosave::drop() {
  if (std::exchange(dropped_, true) || !stored_at_) return;
  RecordUpdate update{{{keys::match, Write::RemovePrefix{}}},
                      encode_summary(summarize(state_, microseconds_since_1970()))};
  for (const Member& member : state_.members) {
    if (member.copy != OwnCopy::none) continue;
    update.owners[member.id].reset();
    update.values.push_back({keys::copy(member.id)});
  }
  commit(std::move(update));
}

void Autosave::store_whole(bool paused, std::optional<Seat> silent) {
  const Match& match = state_.match;
  if (is_over(match)) drop();
  if (dropped_ || (is_untouched(match) && !is_coop(match))) return;
  const auto save = std::make_shared<Save>();
  const Write::Encoder text = [save] { return encode(*save); };
  RecordUpdate update{{{keys::moves, Write::RemovePrefix{}}, {keys::match, text}}};
  add_summaries(update);
  if (const auto& history = state_.history) {
    write_pages(update.values, keys::pages, *history, std::exchange(stored_pages_, history->pages));
  }

  for (std::size_t slot = 0; is_coop(match) && slot < state_.members.size(); ++slot) {
    Member& member = state_.members[slot];
    if (member.copy != OwnCopy::none) continue;
    if (match.purses[slot].present && silent != static_cast<Seat>(slot)) {
      update.values.push_back({keys::copy(member.id)});
    } else {
      member.copy = OwnCopy::away;
      member.copied_at = match.progress;
      update.values.push_back({keys::copy(member.id), text});
    }
  }

  *save = state_;
  const bool goes_on = std::ranges::any_of(match.purses, &Purse::present);
  // Whoever plays on sees more of the wave than a crash would bring back.
  if (goes_on) save->foreseen = match.phase == Phase::fighting;
  save->paused = paused && !goes_on;
  commit(std::move(update));
  stored_at_ = match.now;
  moves_ = 0;
}

void Autosave::add_summaries(RecordUpdate& update) const {
  update.summary = encode_summary(summarize(state_, microseconds_since_1970()));
  for (const Member& member : state_.members) {
    if (member.copy == OwnCopy::none) update.owners[member.id] = update.summary;
  }
}

void Autosave::commit(RecordUpdate update) {
  std::vector<rampart::Reply> readers;
  for (rampart::Player* player : view_.world.players()) readers.push_back(player->reply_later());
  auto warn = [readers = std::move(readers), &words = view_.words](bool is_on_disk) {
    if (is_on_disk) return;
    for (const rampart::Reply& reply : readers) reply(words("save.failed"));
  };
  record_->update(std::move(update), {host_, std::move(warn)});
}

}  // namespace etd
