#include "server/admin/moderation/moderation.hpp"
#include "server/host/access/access.hpp"
#include "server/storage/storage.hpp"

namespace rampart::server {
namespace {

void show_sanctions(const ModerationRequest& request, const Profile& player) {
  const ModerationParts& parts = request.parts;
  const auto show = [&](std::string_view phrase, Date end, const std::string& reason) {
    request.answer(phrase, {{"term", term_in_words(parts.say, end)},
                            {"reason", reason_in_words(parts.say, reason)}});
  };
  if (const ListEntry* ban = parts.access.banned_players.find(player)) {
    show("history.is_banned", ban->end().value_or(no_end), ban->reason);
  }
  if (const auto mute = parts.standings.mutes().find(player.id.to_string())) {
    show("history.is_muted", mute->end, mute->reason);
  }
}

std::vector<Text> history_lines(const Messages& say, const std::vector<HistoryEntry>& entries) {
  std::vector<Text> lines;
  for (const HistoryEntry& entry : entries) {
    // A later release may know more actions.
    const std::string phrase = "history." + entry.action;
    const Text what = say(say.has(phrase) ? phrase : "history.other",
                          {{"author", entry.author.name},
                           {"term", term_in_words(say, entry.end)},
                           {"detail", reason_in_words(say, entry.detail)}});
    lines.push_back(say("history.line", {{"date", list_date(entry.date)}, {"what", what}}));
  }
  return lines;
}

void show_history(const ModerationRequest& request, const Profile& player, int page) {
  const ModerationParts& parts = request.parts;
  parts.storage.ask(
      "read the history of " + name_or_id(player),
      [player](Database& database) { return read_history(database, player); }, parts.control,
      [request, player, page](const std::optional<std::vector<HistoryEntry>>& entries) {
        if (!entries) return request.answer("command.failed");
        request.answer("history.heading", {{"player", name_or_id(player)},
                                           {"uuid", player.id.to_string()},
                                           {"count", entries->size()}});
        show_sanctions(request, player);
        answer_page(request, history_lines(request.parts.say, *entries), page,
                    "/history " + player.id.to_string());
      });
}

}  // namespace

Command history_command(const ModerationParts& parts) {
  const auto show = on_control(
      parts, [](const ModerationRequest& request, const std::string& name, int page = 1) {
        with_player(request, name, [request, page](const Profile& player) {
          show_history(request, player, page);
        });
      });
  Command history = rampart_command("history");
  history.form(arg::PlayerName{})(show);
  history.form(arg::PlayerName{}, arg::Integer{"page", 1})(show);
  return history;
}

}  // namespace rampart::server
