#include "eternaltd/match/records.hpp"

namespace etd {

void submit_score(const Venue& venue, const rampart::Player& player, const Match& match) {
  if (!match.ranked || match.cleared_wave == 0) return;
  const rampart::Profile& profile = player.profile();
  venue.host.submit_score(venue.level.id, {profile.id, profile.name, match.cleared_wave});
}

void tell_high_score(const Venue& venue, rampart::Sender& reader) {
  auto tell = [&venue, reply = reader.reply_later()](const std::vector<rampart::Score>& scores) {
    const content::HighScore& seed = venue.level.high_score;
    rampart::Score best{.player_name = seed.player, .value = seed.wave};
    if (!scores.empty() && scores.front().value > best.value) best = scores.front();
    reply(venue.host.messages()(
        best.value > 0 ? "record.held" : "record.none",
        {{"level", venue.level.name}, {"wave", best.value}, {"player", best.player_name}}));
  };
  venue.host.top_scores(venue.level.id, 1, std::move(tell));
}

}  // namespace etd
