#include "plugins/api/files.hpp"
#include "server/admin/moderation/moderation.hpp"
#include "server/host/access/access.hpp"
#include "server/host/moderation/player_data.hpp"
#include "server/host/scores/boards.hpp"
#include "server/storage/storage.hpp"

namespace rampart::server {
namespace {

namespace fs = std::filesystem;

fs::path export_file_of(Uuid player) {
  return fs::path{"exports"} / (player.to_string() + ".json");
}

std::string end_for_export(Date end) {
  return end == no_end ? "forever" : list_date(end);
}

/// Erasing a player must not lift a sanction, nor change who may join or administer.
ExportLists lasting_entries(const ModerationParts& parts, const Profile& player) {
  ExportLists lists;
  const Access& access = parts.access;
  if (const ListEntry* ban = access.banned_players.find(player)) {
    lists["ban"] = {{{"date", ban->created}, {"until", ban->expires}, {"reason", ban->reason}}};
  }
  if (const auto mute = parts.standings.mutes().find(player.id.to_string())) {
    lists["mute"] = {{{"until", end_for_export(mute->end)}, {"reason", mute->reason}}};
  }
  if (const ListEntry* entry = access.operators.find(player)) {
    lists["operator"].push_back({{"level", std::to_string(entry->level)}});
  }
  if (const ListEntry* entry = access.whitelist.find(player)) {
    lists["whitelist"].push_back({{"name", entry->name}});
  }
  return lists;
}

void export_data(const ModerationRequest& request, const Profile& player) {
  const ModerationParts& parts = request.parts;
  ExportLists lists = lasting_entries(parts, player);
  for (const auto& [group, term] : parts.standings.memberships_of(player.id)) {
    lists["ranks"].push_back({{"group", group}, {"until", end_for_export(term.end)}});
  }
  if (parts.standings.vanished().find(player.id.to_string())) {
    lists["vanished"].push_back({{"name", player.name}});
  }
  const auto write = [player, lists,
                      file = parts.folder / export_file_of(player.id)](Database& database) {
    const std::string json = export_player(database, player, lists);
    if (fs::create_directory(file.parent_path())) {
      fs::permissions(file.parent_path(), fs::perms::owner_all);
    }
    replace_file(file, json);
  };
  parts.storage.post("export " + name_or_id(player), write, [request, player](bool is_written) {
    request.answer(is_written ? "data.exported" : "command.failed",
                   {{"player", name_or_id(player)}, {"file", export_file_of(player.id).string()}});
  });
}

void finish_erasing(const ModerationRequest& request, const Profile& player, const Erased& erased) {
  const ModerationParts& parts = request.parts;
  parts.standings.forget(player.id);
  for (const Report& report : parts.reports.open()) {
    if (report.reporter.id == player.id || report.accused.id == player.id) {
      parts.reports.remove(report.id);
    }
  }
  parts.boards.refresh_all();
  Text outcome = parts.say("data.erased", {{"player", name_or_id(player)},
                                           {"values", erased.values},
                                           {"boards", erased.boards},
                                           {"records", erased.records}});
  for (const auto& [list, rows] : lasting_entries(parts, player)) {
    outcome = outcome + Text{"\n"} + parts.say("data.left." + list);
  }
  request.confirm(outcome + Text{"\n"} + parts.say("data.left.always"));
}

void erase_data(const ModerationRequest& request, const Profile& player) {
  const ModerationParts& parts = request.parts;
  const std::vector<TextArgument> about{{"player", name_or_id(player)}};
  // A login that begins after this check loads its player after the erasure.
  if (parts.players.online(player.id.to_string())) return request.answer("data.online", about);
  parts.storage.ask(
      "erase " + name_or_id(player),
      [player](Database& database) { return erase_player(database, player); }, parts.control,
      [request, player, about](const std::optional<OrElsewhere<Erased>>& outcome) {
        if (!outcome) return request.answer("data.not_erased", about);
        const auto* erased = std::get_if<Erased>(&*outcome);
        if (erased == nullptr) return request.answer("data.online", about);
        finish_erasing(request, player, *erased);
      });
}

void ask_before_erasing(const ModerationRequest& request, const Profile& player) {
  const std::string command = "/playerdata erase " + player.id.to_string() + " confirm";
  request.reply(
      request.parts.say("data.confirm", {{"player", name_or_id(player)}, {"command", command}})
          .suggests_command(command));
}

}  // namespace

Command player_data_command(const ModerationParts& parts) {
  const auto on_player = [&parts](auto act) {
    return on_control(parts, [act](const ModerationRequest& request, const std::string& name) {
      with_player(request, name, [request, act](const Profile& player) { act(request, player); });
    });
  };
  Command data = rampart_command("playerdata");
  data.form("export", arg::PlayerName{})(on_player(&export_data));
  data.form("erase", arg::PlayerName{})(on_player(&ask_before_erasing));
  data.form("erase", arg::PlayerName{}, "confirm")(on_player(&erase_data));
  return data;
}

}  // namespace rampart::server
