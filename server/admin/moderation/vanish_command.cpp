#include <fmt/format.h>
#include <fmt/ranges.h>

#include "server/admin/moderation/moderation.hpp"

namespace rampart::server {
namespace {

void set_vanished(const ModerationRequest& request, const Profile& player, bool is_vanished) {
  const auto term = is_vanished ? std::optional{Term{.player_name = player.name}} : std::nullopt;
  request.parts.standings.set_vanished(player.id, term);
  request.confirm(is_vanished ? "vanish.on" : "vanish.off", {{"player", name_or_id(player)}});
}

void toggle_vanished(const ModerationRequest& request) {
  const bool is_vanished =
      request.parts.standings.vanished().find(request.sender_id.to_string()).has_value();
  set_vanished(request, request.author(), !is_vanished);
}

auto vanishing(bool is_vanished) {
  return [is_vanished](const ModerationRequest& request, const std::string& name) {
    with_player(request, name, [request, is_vanished](const Profile& player) {
      set_vanished(request, player, is_vanished);
    });
  };
}

void list_vanished(const ModerationRequest& request) {
  std::vector<std::string> names;
  for (const auto& [id, term] : request.parts.standings.vanished().find_all()) {
    names.push_back(term.player_name.empty() ? id : term.player_name);
  }
  request.answer("vanish.list",
                 {{"count", names.size()}, {"players", fmt::to_string(fmt::join(names, ", "))}});
}

}  // namespace

Command vanish_command(const ModerationParts& parts) {
  constexpr const char* for_others = "rampart.command.vanish.others";
  Command vanish = rampart_command("vanish");
  vanish.form()(for_players(on_control(parts, &toggle_vanished)));
  vanish.form("list")(on_control(parts, &list_vanished));
  vanish.form("on", arg::PlayerName{})(on_control(parts, vanishing(true))).needs(for_others);
  vanish.form("off", arg::PlayerName{})(on_control(parts, vanishing(false))).needs(for_others);
  return vanish;
}

}  // namespace rampart::server
