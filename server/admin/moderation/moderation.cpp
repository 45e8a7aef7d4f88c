#include "server/admin/moderation/moderation.hpp"

#include "protocol/types/utf8.hpp"
#include "server/base/player_names.hpp"

namespace rampart::server {
namespace {

void with_found(const ModerationRequest& request, const std::string& name, bool must_have_joined,
                PlayerAction act) {
  if (name == every_player) return request.answer("player.only_one");
  request.parts.players.search(name, [=, act = std::move(act)](const PlayerLookup::Found& found) {
    if (found.has_failed) return request.answer("player.lookup_failed");
    if (found.player.id == Uuid{} || (must_have_joined && !found.has_joined)) {
      return request.answer("player.unknown", {{"player", name}});
    }
    act(found.player);
  });
}

}  // namespace

std::vector<Command> moderation_commands(const ModerationParts& parts) {
  std::vector<Command> commands{rank_command(parts), vanish_command(parts), history_command(parts),
                                player_data_command(parts)};
  std::ranges::move(chat_commands(parts), std::back_inserter(commands));
  std::ranges::move(report_commands(parts), std::back_inserter(commands));
  return commands;
}

void with_known_player(const ModerationRequest& request, const std::string& name,
                       PlayerAction act) {
  with_found(request, name, true, std::move(act));
}

void with_player(const ModerationRequest& request, const std::string& name, PlayerAction act) {
  // In offline mode any name has a UUID, so a mistyped one would pass unnoticed.
  with_found(request, name, !Uuid::parse(name), std::move(act));
}

void with_each_player(const ModerationRequest& request, const std::string& name,
                      const PlayerAction& act) {
  const std::vector<std::string> names = request.parts.players.expand(name);
  if (names.empty()) request.answer("player.none_online");
  for (const std::string& each : names) with_player(request, each, act);
}

void note(const ModerationRequest& request, const Profile& player, std::string action,
          std::string detail, Date end) {
  add_to_history(request.parts.storage, player,
                 {std::move(action), request.author(), std::move(detail), end});
}

bool accepts_reason(const ModerationRequest& request, const std::string& reason) {
  constexpr std::size_t longest = 256;
  const bool fits = utf16_length(reason) <= longest;
  if (!fits) request.answer("term.long_reason", {{"most", longest}});
  return fits;
}

void answer_page(const ModerationRequest& request, const std::vector<Text>& lines, int page,
                 const std::string& command) {
  // The console and RCON have no chat box to overflow.
  const int page_size = request.sender_id == Uuid{} ? 100 : 10;
  const int count = static_cast<int>(lines.size());
  const int pages = std::max(1, (count + page_size - 1) / page_size);
  if (page > pages) return request.answer("help.no_page", {{"page", page}, {"pages", pages}});
  for (int at = (page - 1) * page_size; at < std::min(count, page * page_size); ++at) {
    request.reply(lines[at]);
  }
  if (page == pages) return;
  const std::string next = command + ' ' + std::to_string(page + 1);
  request.reply(
      request.parts.say("page.next", {{"page", page}, {"pages", pages}, {"command", next}})
          .runs_command(next));
}

}  // namespace rampart::server
