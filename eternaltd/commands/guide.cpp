#include "eternaltd/commands/guide.hpp"

#include <string>

#include "eternaltd/match/session.hpp"

namespace etd {

using rampart::Text;

void list_levels(const rampart::Messages& words, const Catalog& catalog, rampart::Sender& reader) {
  reader.send_message(words(catalog.venues().empty() ? "levels.none" : "levels.heading"));
  for (const Venue& venue : catalog.venues()) {
    const content::LevelFile& level = venue.level;
    reader.send_message(
        words("levels.entry",
              {{"level", level.name}, {"id", level.id}, {"waves", level.rules->waves.size()}})
            .runs_command("/etd join " + level.id)
            .shows_on_hover(words("levels.hover", {{"level", level.name}})));
  }
}

void greet(const rampart::Messages& words, const Catalog& catalog, rampart::Sender& newcomer) {
  newcomer.send_message(words("greeting", {{"player", newcomer.name()}}));
  list_levels(words, catalog, newcomer);
}

void show_help(const rampart::Messages& words, rampart::Sender& reader) {
  const auto explain = [&](const std::string& form) {
    reader.send_message(words("help." + form).suggests_command("/etd " + form));
  };
  reader.send_message(words("help.heading"));
  for (const char* form : {"join", "start", "quit", "status", "highscore"}) explain(form);
  if (!reader.has_permission(admin_permission)) return;
  for (const char* form : {"cheat", "setwave", "reload"}) explain(form);
}

}  // namespace etd
