#include "eternaltd/play/match/summary.hpp"

#include <algorithm>

#include "eternaltd/play/match/boards.hpp"
#include "eternaltd/play/view/wording.hpp"

namespace etd {
namespace {

using rampart::Text;
using Arguments = std::vector<rampart::TextArgument>;

/// This many towers, with the summary's other lines, fill an open chat. The rest share one line.
constexpr std::size_t towers_named = 8;

Text line(const MatchSession& session, const char* key, Tally tally, Arguments arguments = {}) {
  arguments.push_back({"damage", format_number(tally.damage)});
  arguments.push_back({"kills", tally.kills});
  return session.view().words(key, std::move(arguments));
}

Text tower_line(const MatchSession& session, TowerId id) {
  const Match& match = session.match();
  const Tower& tower = tower_of(match, id);
  const rampart::BlockPos place = block_containing(session.view().to_world(centre_of(tower.cell)));
  return line(session, is_coop(match) ? "summary.owned_tower" : "summary.tower",
              match.tallies[slot_of(id)],
              {{"tower", tower_phrase(session.view().words, tower.kind, "name")},
               {"level", tower.level},
               {"x", place.x},
               {"z", place.z},
               {"player", session.members()[slot_of(tower.owner)].name}});
}

}  // namespace

void tell_summary(const MatchSession& session, rampart::Sender& reader) {
  const Match& match = session.match();
  std::vector<Reload> shooters = match.reloads;
  std::ranges::stable_sort(shooters, std::greater{}, [&](const Reload& shooter) {
    return match.tallies[slot_of(shooter.tower)].damage;
  });
  Tally total = match.sold, others;
  for (const Tally& tally : match.tallies) total = total + tally;

  reader.send_message(line(
      session, "summary.heading", total,
      {{"level", session.level().name}, {"wave", match.cleared_wave}, {"lives", match.lives}}));
  for (std::size_t rank = 0; const Reload& shooter : shooters) {
    if (rank++ < towers_named) {
      reader.send_message(tower_line(session, shooter.tower));
    } else {
      others = others + match.tallies[slot_of(shooter.tower)];
    }
  }
  if (shooters.size() > towers_named) {
    reader.send_message(
        line(session, "summary.others", others, {{"towers", shooters.size() - towers_named}}));
  }
  if (const Tally sold = tally_of_sold(match); sold != Tally{}) {
    reader.send_message(line(session, "summary.sold", sold));
  }
}

void offer_retry(const MatchSession& session, const Participant& participant) {
  if (!participant.seat || session.match().phase != Phase::lost) return;
  const rampart::Messages& words = session.view().words;
  const Difficulty difficulty = session.match().difficulty;
  const std::string join =
      "/etd join " + session.level().id + " " + std::string{key_of(difficulty)};
  const Text button =
      words("retry.button").runs_command(session.context().generated.command.value_or(join));
  participant.player.send_message(words(
      "retry.offer", {{"level", title_of(session.context(), difficulty)}, {"retry", button}}));
}

}  // namespace etd
