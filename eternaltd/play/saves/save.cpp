#include "eternaltd/play/saves/save.hpp"

#include <algorithm>

#include "eternaltd/play/saves/coherence.hpp"
#include "eternaltd/play/saves/format.hpp"
#include "eternaltd/rules/prices.hpp"

namespace etd {
namespace {

constexpr std::string_view save_heading = "EternalTD save ", move_heading = "EternalTD move ",
                           summary_heading = "EternalTD summary ",
                           replay_heading = "EternalTD replay ";

std::string write_text(std::string_view heading, const auto& value) {
  detail::WordWriter front{std::string{heading}}, body;
  body(value);
  front(save_version, detail::checksum(body.text));
  return front.text + body.text;
}

/// Returns the version that `text` was written in.
int read_text(std::string_view heading, std::string_view text, auto& value) {
  if (!text.starts_with(heading)) throw UnreadableSave("it is not a save");
  detail::WordReader read{text.substr(heading.size())};
  read(read.version);
  if (read.version < 1 || read.version > save_version) {
    const std::string cause = "its format is version " + std::to_string(read.version) +
                              ", and this release reads 1 to " + std::to_string(save_version);
    if (read.version > save_version) throw NewerSave(cause);
    throw UnreadableSave(cause);
  }
  std::uint64_t sum = 0;
  read(sum);
  if (sum != detail::checksum(read.rest())) throw UnreadableSave("its checksum is wrong");
  read(value);
  return read.version;
}

/// Version 1 does not say who saw the last wave end. Only for a lone builder is that certain.
void upgrade_to_version_2(Save& save) {
  if (!is_coop(save.match)) save.members.front().owed_score = save.match.cleared_wave;
}

/// Version 2 gives the shots of every sold tower one source that stands for no slot.
void give_sold_towers_a_slot(Match& match) {
  constexpr TowerId no_slot{0xFFFF};
  const auto slot = static_cast<TowerId>(match.towers.size());
  for (Arrow& arrow : match.arrows) {
    if (arrow.strike.source == no_slot) arrow.strike.source = slot;
  }
  for (Burn& burn : match.burns) {
    if (burn.source == no_slot) burn.source = slot;
  }
  match.towers.emplace_back();
  match.tallies.emplace_back();
  match.free_tower_ids.push_back(slot);
}

/// Where version 2 lacks a value, the one that favours the builders is assumed.
void upgrade_to_version_3(Match& match) {
  if (!match.rubble.empty()) give_sold_towers_a_slot(match);
  match.play_time = match.wave_started_at = match.now;
  for (Purse& purse : match.purses) {
    purse.left_at = match.now;
    purse.missed = Ticks{};
  }
  for (std::optional<Tower>& tower : match.towers) {
    if (!tower) continue;
    // The latest upgrade cost `stored_cost`, and each earlier one a fixed share of the one after
    // it.
    Gold price = tower->stored_cost;
    for (int level = tower->level; level > 1 && price > Gold{}; --level) {
      tower->paid_for_upgrades = tower->paid_for_upgrades + price;
      price.amount /= upgrade_cost_factor;
    }
  }
}

/// Until version 4, a fight was one wave whose squads were its entries.
void upgrade_to_version_4(Save& save) {
  Match& match = save.match;
  save.predates_teams = is_coop(match);
  for (Purse& purse : match.purses) purse.waves_defended = match.cleared_wave;
  for (const std::optional<Tower>& tower : match.towers) {
    if (tower && slot_of(tower->kind) < tower_table.size()) {
      match.kinds_built |= 1U << slot_of(tower->kind);
    }
  }
  std::int64_t spawned =
      match.phase == Phase::fighting ? std::ssize(match.enemies) : max_wave_enemies;
  for (std::uint16_t entry = 0; Squad & squad : match.squads) {
    squad.wave = match.wave;
    squad.entry = entry++;
    const std::int64_t count = std::max(0, squad.count), gone = std::min(spawned, count);
    squad.waiting = static_cast<int>(count - gone);
    spawned -= gone;
  }
}

}  // namespace

std::string names_of(const std::vector<Member>& members, std::string_view separator) {
  std::string names;
  for (const Member& member : members) names.append(names.empty() ? "" : separator) += member.name;
  return names;
}

SaveSummary summarize(const Save& save, std::int64_t saved_at) {
  return {.level = save.level,
          .members = save.members,
          .wave = save.match.wave,
          .lives = save.match.lives,
          .progress = save.match.progress,
          .has_ended = save.match.level && is_over(save.match),
          .ranked = save.match.ranked,
          .saved_at = saved_at,
          .difficulty = save.match.difficulty};
}

std::optional<Replay> replay_of(const Save& save, int score) {
  if (!save.history) return std::nullopt;
  const Match& match = save.match;
  return Replay{*save.history, match.difficulty, save.members, score, match.now, match.progress};
}

std::string encode(const Save& save) {
  return write_text(save_heading, save);
}

std::string encode_move(const Move& move) {
  return write_text(move_heading, move);
}

std::string encode_summary(const SaveSummary& summary) {
  return write_text(summary_heading, summary);
}

std::string encode_replay(const Replay& replay) {
  return write_text(replay_heading, replay);
}

Save decode(std::string_view text) {
  Save save;
  const int version = read_text(save_heading, text, save);
  if (version < 3) upgrade_to_version_3(save.match);
  if (version < 4) upgrade_to_version_4(save);
  if (!detail::is_coherent(save)) throw UnreadableSave("its parts contradict each other");
  // Those who had left get their copies when the lists of saves are converted.
  for (std::size_t slot = 0; version < 3 && slot < save.members.size(); ++slot) {
    if (is_coop(save.match) && !save.match.purses[slot].present)
      save.members[slot].copy = OwnCopy::away;
  }
  if (version < 2) upgrade_to_version_2(save);
  if (!detail::is_in_range(save)) throw UnreadableSave("a number is out of range");
  return save;
}

Move decode_move(std::string_view text) {
  Move move;
  read_text(move_heading, text, move);
  // A new seat needs a member too, so taking one is never saved as a move.
  if (!detail::is_in_range(move.command) || std::holds_alternative<TakeSeat>(move.command)) {
    throw UnreadableSave("a move is out of range");
  }
  return move;
}

SaveSummary decode_summary(std::string_view text) {
  SaveSummary summary;
  read_text(summary_heading, text, summary);
  if (summary.difficulty > Difficulty::hard) throw UnreadableSave("a number is out of range");
  return summary;
}

Replay decode_replay(std::string_view text) {
  Replay replay;
  read_text(replay_heading, text, replay);
  if (!detail::is_in_range(replay)) throw UnreadableSave("a number is out of range");
  return replay;
}

}  // namespace etd
